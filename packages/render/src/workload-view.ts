import type {
  PodResult,
  SimulateResult,
  TimelineEntry,
  WorkloadResult,
} from "@podlife/core/simulate";

export interface PodView {
  pod: PodResult;
  entries: TimelineEntry[];
}

/** A result's entries, sorted out by what they are about. */
export interface WorkloadView {
  workload: WorkloadResult;
  entries: TimelineEntry[];
  pods: PodView[];
}

export const podKey = (name: string | undefined, incarnation = 1): string =>
  `${name} ${incarnation}`;

export function workloadViews({ workloads, pods, timeline }: SimulateResult): WorkloadView[] {
  const views = new Map(
    workloads.map((workload): [string | undefined, WorkloadView] => [
      workload.name,
      { workload, entries: [], pods: [] },
    ]),
  );
  const byPod = new Map<string, TimelineEntry[]>();
  for (const pod of pods) {
    const entries: TimelineEntry[] = [];
    byPod.set(podKey(pod.name, pod.incarnation), entries);
    views.get(pod.workload)?.pods.push({ pod, entries });
  }
  for (const entry of timeline) {
    const list =
      entry.pod === undefined
        ? views.get(entry.workload)?.entries
        : byPod.get(podKey(entry.pod, entry.incarnation));
    list?.push(entry);
  }
  return [...views.values()];
}

/** The pods worth drawing in full: one for each way that they went, but not a plain start twice. */
export function tellingPods({ pods }: WorkloadView): PodView[] {
  const samples = pods.filter(({ pod }) => pod.isSample);
  const eventful = samples.filter(
    ({ pod, entries }) =>
      !/^(\d+)\/\1$/.test(pod.ready) ||
      entries.some(
        ({ kind }) => kind === "exit" || kind === "nodeDown" || kind === "evictionRefused",
      ),
  );
  return eventful.length > 0 ? eventful : samples.slice(0, 1);
}
