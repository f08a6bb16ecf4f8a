import type { TimelineEntry } from "@podlife/core/simulate";
import { isTerminal } from "./phase.ts";

/** Runs of one container that went just like the run before them. */
export interface Fold {
  kind: "fold";
  t: number;
  container: string;
  /** When each of them began. */
  beginnings: number[];
  entries: TimelineEntry[];
}

interface Run {
  t: number;
  ending: string;
  entries: TimelineEntry[];
}

/** Replaces one pod's repeated runs by folds. Whatever follows a deletion stays as it is. */
export function foldRepeats(timeline: readonly TimelineEntry[]): (TimelineEntry | Fold)[] {
  const folds = new Map<TimelineEntry, Fold>();
  for (const [container, runs] of runsByContainer(timeline)) {
    let fold: Fold | undefined;
    for (const [i, run] of runs.entries()) {
      if (run.ending === "" || run.ending !== runs[i - 1]?.ending) {
        fold = undefined;
        continue;
      }
      fold ??= { kind: "fold", t: run.t, container, beginnings: [], entries: [] };
      fold.beginnings.push(run.t);
      for (const entry of run.entries) {
        fold.entries.push(entry);
        folds.set(entry, fold);
      }
    }
  }

  let foldedAt = -1;
  return timeline.flatMap((entry): (TimelineEntry | Fold)[] => {
    const fold = folds.get(entry);
    if (fold) {
      foldedAt = entry.t;
      return fold.entries[0] === entry ? [fold] : [];
    }
    return entry.kind === "endpoint" && entry.t === foldedAt ? [] : [entry];
  });
}

function runsByContainer(timeline: readonly TimelineEntry[]): Map<string, Run[]> {
  const runs = new Map<string, Run[]>();
  for (const entry of timeline) {
    if (entry.kind === "action") break;
    if (!entry.container || (entry.kind === "status" && isTerminal(entry.phase))) continue;
    const own = runs.get(entry.container) ?? [];
    runs.set(entry.container, own);

    const isFailedTry = entry.kind === "waiting" && entry.backOffSeconds === undefined;
    if (entry.kind === "start" || isFailedTry) own.push({ t: entry.t, ending: "", entries: [] });
    const run = own.at(-1);
    if (!run) continue;
    run.entries.push(entry);
    if (isFailedTry) run.ending += entry.reason;
    if (entry.kind === "sigterm") run.ending += entry.cause;
    if (entry.kind === "exit")
      run.ending += `${entry.endedBy} ${entry.exitCode} after ${roughly(entry.t - run.t)}`;
  }
  return runs;
}

/** Probes kill at a varying tick, but a run that lasts ten times as long is another story. */
const roughly = (seconds: number) => (seconds < 120 ? "seconds" : "minutes");
