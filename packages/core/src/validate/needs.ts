// What the user has said that an app needs, held against what the simulator gives it.

import { toMs } from "../scenario/duration.ts";
import { type ContainerPlan, isStated } from "../simulate/process/container-plan.ts";
import { answererOf, type Range, startProbeOf } from "../simulate/trials/probe-trials.ts";
import type { ContainerStop } from "../simulate/trials/stop-trial.ts";
import type { PodCase } from "./pod-case.ts";
import type { ContainerBudgets } from "./result.ts";

type Judgement = NonNullable<ContainerBudgets["start"]["verdict"]>;

/** Whose start the container's probe waits for. One that began long before it does not count. */
export function awaitedBy(
  container: ContainerPlan,
  { template }: PodCase,
): ContainerPlan | undefined {
  const answerer = answererOf(template, container, startProbeOf(container));
  const startsWithIt =
    answerer === container || (answerer.role === "app" && container.role === "app");
  return startsWithIt ? answerer : undefined;
}

/** In seconds, of its slowest run. */
export const statedStart = (container: ContainerPlan | undefined): number | undefined =>
  container && isStated(container, "readyAfter")
    ? Math.max(...container.runs.map(({ readyAfterMs }) => readyAfterMs)) / 1000
    : undefined;

/** In seconds; Infinity if it ignores the signal. */
export function statedDrain({ runs: [{ stated }] }: ContainerPlan): number | undefined {
  const { onSigterm } = stated;
  if (onSigterm === "ignore") return Infinity;
  return onSigterm?.exitAfter === undefined ? undefined : toMs(onSigterm.exitAfter) / 1000;
}

export const judgeStart = (need: number, { earliest, latest }: Range): Judgement =>
  need <= earliest ? "fits" : need < latest ? "close" : "exceeds";

export const judgeDrain = (need: number, { isKilled, secondsGiven }: ContainerStop): Judgement =>
  isKilled ? "exceeds" : need === secondsGiven ? "close" : "fits";

/** Whether its preStop command seems to tell the process to exit, which no simulation shows. */
export function stopsItsContainer(
  { spec }: ContainerPlan,
  when: "ever" | "before a sleep" = "ever",
): boolean {
  const command = spec.lifecycle?.preStop?.exec?.command.join(" ") ?? "";
  const [beginning = ""] = command.split(/\bsleep\b/, 1);
  return /kill|quit|\bstop\b|shut-?down/i.test(when === "ever" ? command : beginning);
}
