import { resolveRelease } from "../kubernetes/versions.ts";
import { redact } from "../redact.ts";
import { parseScenario, type SimulateRequest } from "../scenario/request.ts";
import { Budget } from "./budget.ts";
import { loadManifest } from "./load-manifest.ts";
import { PodContext } from "./pod-context.ts";
import { planPod } from "./pod-plan.ts";
import { assumptionsOf, GENERAL_ASSUMPTION, unusedBehavior } from "./report/assumptions.ts";
import { closeCalls } from "./report/close-calls.ts";
import { notModelledInManifest, notModelledInPod } from "./report/not-modelled.ts";
import { summarizeAll, summarizePod } from "./report/summary.ts";
import type { Note, PodResult, SimulateResult } from "./result.ts";
import { playStory, type Story } from "./story.ts";
import { resolveTargets } from "./targets.ts";

/**
 * What Kubernetes does to each workload's pod, second by second. The request is checked here, so
 * parsed JSON may be passed as it is.
 *
 * @throws {InputError} if the request or its manifest cannot be used.
 * @example
 * simulate({ manifest, behavior: { app: { readyAfter: "30s" } } }).summary
 */
export function simulate(request: SimulateRequest): SimulateResult;
export function simulate(request: unknown): SimulateResult;
export function simulate(request: unknown): SimulateResult {
  const scenario = parseScenario(request);
  const release = resolveRelease(scenario.kubernetes, scenario.featureGates);
  const manifest = loadManifest(scenario.manifest, release);
  const { workloads, actionsFor } = resolveTargets(scenario, manifest);

  const budget = new Budget();
  const stories = workloads.map((workload) => {
    const pod = planPod(workload, scenario.behavior, manifest.services);
    return playStory(new PodContext(pod, release, budget), actionsFor(workload), scenario.until);
  });

  const pods = stories.map(podResult);
  const timeline = [...manifest.rejections, ...stories.flatMap(({ context }) => context.timeline)];
  for (const entry of timeline) {
    entry.why = redact(entry.why);
    if ("message" in entry && entry.message) entry.message = redact(entry.message);
    if (entry.kind === "rejected") entry.object = redact(entry.object);
  }
  return {
    kubernetes: release.version,
    basis: release.basis,
    summary: redact(summarizeAll(pods, manifest.rejections)),
    pods,
    timeline: timeline.sort((a, b) => a.t - b.t),
    warnings: redacted([
      ...manifest.warnings,
      ...stories.flatMap(unusedBehavior),
      ...stories.flatMap(closeCalls),
    ]),
    assumptions: redacted([
      ...stories.flatMap(assumptionsOf),
      ...(pods.length > 0 ? [GENERAL_ASSUMPTION] : []),
    ]),
    notModelled: redacted([
      ...stories.flatMap(notModelledInPod),
      ...notModelledInManifest(manifest, scenario),
    ]),
  };
}

function podResult(story: Story): PodResult {
  const { pod } = story.context;
  return {
    name: pod.id,
    workload: pod.workload.source.reference,
    summary: redact(summarizePod(story)),
    containers: pod.containers.map(({ name, role }) => ({ name, role })),
    until: story.untilMs / 1000,
    ending: story.ending,
    ...story.api.columns,
  };
}

const redacted = (notes: Note[]): Note[] =>
  notes.map((note) => ({
    ...note,
    message: redact(note.message),
    ...(note.object && { object: redact(note.object) }),
    ...(note.path && { path: redact(note.path) }),
  }));
