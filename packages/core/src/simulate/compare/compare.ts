import type { Release } from "../../kubernetes/versions/release.ts";
import { counted } from "../../text.ts";
import { reportRun } from "../report/report.ts";
import type { Comparison } from "../result.ts";
import type { Run } from "../run-scenario.ts";
import { findCauses } from "./causes.ts";
import { differences } from "./differences.ts";
import { tracksOf } from "./milestones.ts";

/** What differs when the same scenario is run on another release, and which changes cause that. */
export function compareRuns(
  run: Run,
  other: Release,
  runOn: (release: Release) => Run,
): Comparison {
  const { release } = run.settings;
  const otherRun = runOn(other);
  const found = differences(tracksOf(run), tracksOf(otherRun));
  const causes = found.length > 0 ? findCauses(run, otherRun, runOn) : [];

  const { summary, warnings } = reportRun(otherRun);
  const versions = `${release.version} and ${other.version}`;
  return {
    kubernetes: other.version,
    basis: other.basis,
    summary:
      found.length > 0
        ? `${counted(found.length, "difference")} between ${versions}.`
        : `This scenario goes the same way on ${versions}.`,
    comparedSummary: summary,
    comparedWarnings: warnings,
    differences: found,
    ...(causes && {
      causes: causes.map(({ about, value, comparedValue }) => ({ about, value, comparedValue })),
    }),
    rewordedEvents: rewordedEvents(run, otherRun),
  };
}

/** Alerts and scripts match on these. */
function rewordedEvents(...runs: [Run, Run]): Comparison["rewordedEvents"] {
  const [ours, theirs] = runs.map(({ stories }) => {
    const first = new Map<string, { reason: string; message: string }>();
    for (const entry of stories.flatMap(({ cluster }) => cluster.timeline)) {
      if (entry.kind !== "event") continue;
      // Two events mean the same if we explain them alike.
      const key = `${entry.reason} ${entry.pod} ${entry.why}`;
      if (!first.has(key)) first.set(key, entry);
    }
    return first;
  });
  const byReason = new Map<string, Comparison["rewordedEvents"][number]>();
  for (const [key, { reason, message }] of ours ?? []) {
    const comparedMessage = theirs?.get(key)?.message ?? message;
    if (comparedMessage !== message && !byReason.has(reason))
      byReason.set(reason, { reason, message, comparedMessage });
  }
  return [...byReason.values()];
}
