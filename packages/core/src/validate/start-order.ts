import type { RunBehavior } from "../scenario/behavior.ts";
import type { ContainerPlan } from "../simulate/process/container-plan.ts";
import { entriesOf } from "../simulate/report/entries.ts";
import { ALONE, NO_PROBES, timelineOf, UNHINDERED, varied } from "../simulate/trials/trial.ts";
import type { PodCase } from "./pod-case.ts";

/**
 * Starts the pod with only this container's hook and work in the way. Gives how many seconds
 * after it each of the others starts: below 0 if before it, and Infinity if never.
 */
export function startsAfter(
  container: ContainerPlan,
  pod: PodCase,
  assumed: RunBehavior = {},
): (other: ContainerPlan) => number {
  const { postStart, exitAfter } = container.runs[0].stated;
  const work = container.role === "init" ? exitAfter : "never";
  const template = varied(pod.template, {
    ...UNHINDERED,
    ...ALONE,
    container: (each) => (each === container ? NO_PROBES : UNHINDERED.container(each)),
    runs: (each) => [
      each === container ? { postStart, exitAfter: work, ...assumed } : { exitAfter: "never" },
    ],
  });
  const timeline = timelineOf(pod.bench, [template]);
  const startOf = ({ name }: ContainerPlan) => entriesOf(timeline, "start", name)[0]?.t ?? Infinity;
  return (other) => startOf(other) - startOf(container);
}

/** The containers that run with the app, and come after this one in the spec. */
export const laterThan = (
  container: ContainerPlan,
  { template: { containers } }: PodCase,
): ContainerPlan[] =>
  containers.slice(containers.indexOf(container) + 1).filter(({ role }) => role !== "init");
