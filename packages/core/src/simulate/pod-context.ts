import type { Release } from "../kubernetes/versions/release.ts";
import type { NodeSettings } from "../scenario/node-settings.ts";
import type { Budget } from "./budget.ts";
import { Clock } from "./clock.ts";
import { EventThrottle } from "./event-throttle.ts";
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
  readonly nodeSettings: NodeSettings;
  readonly budget: Budget;
  readonly #throttles = { Normal: new EventThrottle(), Warning: new EventThrottle() };
  readonly #throttled = new Set<string>();

  constructor(pod: PodPlan, release: Release, nodeSettings: NodeSettings, budget: Budget) {
    this.nodeSettings = nodeSettings;
    this.pod = pod;
    this.release = release;
    this.budget = budget;
  }

  record(entry: Unstamped<TimelineEntry>): void {
    this.budget.spend("entries");
    this.timeline.push({ t: this.clock.now / 1000, pod: this.pod.id, ...entry });
  }

  event(event: Omit<Unstamped<EntryOf<"event">>, "kind" | "type"> & { type?: "Normal" }): void {
    const type = event.type ?? (NORMAL_REASONS.has(event.reason) ? "Normal" : "Warning");
    // Scheduled comes from the scheduler, which has an allowance of its own.
    if (event.reason === "Scheduled" || this.#throttles[type].admits(this.clock.now)) {
      this.record({ kind: "event", ...event, type });
    } else if (!this.#throttled.has(type)) {
      this.#throttled.add(type);
      const why = `The kubelet has sent its burst of 25 ${type} events for this pod, and from here drops all but one every 5 min.`;
      this.record({ kind: "eventsThrottled", type, why });
    }
  }
}
