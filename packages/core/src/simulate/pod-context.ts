import type { Release } from "../kubernetes/versions.ts";
import type { Budget } from "./budget.ts";
import { Clock } from "./clock.ts";
import type { PodPlan } from "./pod-plan.ts";
import type { EntryOf, TimelineEntry } from "./result.ts";

type Unstamped<Entry> = Entry extends unknown ? Omit<Entry, "t" | "pod"> : never;

/** The Normal ones are listed; a reason that is not here is a Warning. */
const NORMAL_REASONS = new Set([
  "Scheduled",
  "Pulling",
  "Pulled",
  "Created",
  "Started",
  "Killing",
  "DeadlineExceeded",
]);

/** What every part of one pod's simulation shares: the pod, the time, and the timeline. */
export class PodContext {
  readonly clock = new Clock();
  readonly timeline: TimelineEntry[] = [];
  readonly pod: PodPlan;
  readonly release: Release;
  readonly budget: Budget;

  constructor(pod: PodPlan, release: Release, budget: Budget) {
    this.pod = pod;
    this.release = release;
    this.budget = budget;
  }

  record(entry: Unstamped<TimelineEntry>): void {
    this.budget.spend("entries");
    this.timeline.push({ t: this.clock.now / 1000, pod: this.pod.id, ...entry });
  }

  event(event: Omit<Unstamped<EntryOf<"event">>, "kind" | "type"> & { type?: "Normal" }): void {
    const type = NORMAL_REASONS.has(event.reason) ? "Normal" : "Warning";
    this.record({ kind: "event", type, ...event });
  }
}
