import type { ContainerPlan } from "../simulate/process/container-plan.ts";
import { hookLength } from "../simulate/process/hook-handler.ts";
import { type Range, startProbeOf } from "../simulate/trials/probe-trials.ts";
import { formatRange, formatSeconds } from "../text.ts";
import { awaitedBy, judgeDrain, judgeStart, statedDrain, statedStart } from "./needs.ts";
import type { PodCase } from "./pod-case.ts";
import type { ContainerBudgets, PodBudgets } from "./result.ts";
import { placeOf } from "./subject.ts";
import { unlessTooLarge } from "./too-large.ts";

/** How much time each container has, from the earliest run and the latest. */
export function budgetsOf(pod: PodCase): PodBudgets {
  const { source, template } = pod;
  return {
    ...placeOf(pod),
    ...source.locate([]),
    containers: template.containers.map((container) => ({
      name: container.name,
      role: container.role,
      start: measured(() => startBudget(container, pod)),
      drain: measured(() => drainBudget(container, pod)),
      hang: measured(() => hangBudget(container, pod)),
    })),
    resources: pod.resourcesOf("whole"),
  };
}

const measured = <Budget>(measure: () => Budget) =>
  unlessTooLarge(measure, { why: "Not measured: it is too large to simulate." });

const rounded = ({ earliest, latest }: Range): Range => ({
  earliest: Math.round(earliest),
  latest: Math.round(latest),
});

/** JSON has no Infinity; the verdict says enough. */
const needing = (needs: number) => (needs === Infinity ? {} : { needs });

function startBudget(container: ContainerPlan, pod: PodCase): ContainerBudgets["start"] {
  const budget = pod.startOf(container);
  const need = statedStart(awaitedBy(container, pod));
  if (budget) {
    return {
      killedAfter: rounded(budget),
      ...(need !== undefined && { ...needing(need), verdict: judgeStart(need, budget) }),
      why: `Its ${budget.probe} probe kills it if it is not up within ${formatRange(budget)}.`,
    };
  }
  const cause = startProbeOf(container)
    ? "its probe does not give up on it within a week"
    : "it has no startup or liveness probe";
  const { activeDeadlineSeconds: deadline } = pod.spec;
  const limit = deadline ? ` The pod's deadline is ${formatSeconds(deadline)}.` : "";
  return {
    ...(need !== undefined && need !== Infinity && !limit && { needs: need, verdict: "fits" }),
    why: `No probe kills a slow start: ${cause}.${limit}`,
  };
}

function drainBudget(container: ContainerPlan, pod: PodCase): ContainerBudgets["drain"] {
  if (container.role === "init")
    return { why: "It is signalled only if the pod is stopped while it runs." };
  const stop = pod.stop.get(container.name);
  if (!stop) return { why: "Not measured: it cannot start, or is never signalled." };
  const need = statedDrain(container);
  const wait = Math.round(stop.signalledAfter);
  const when = wait > 0 ? `, which comes ${formatSeconds(wait)} into the stop` : "";
  const { lifecycle } = container.spec;
  const shared = [
    ...(container.role === "sidecar" ? ["the containers before it"] : []),
    ...(lifecycle?.preStop && !hookLength(container, "preStop").isKnown
      ? ["its preStop hook"]
      : []),
  ];
  const caveat = shared.length > 0 ? ` It shares that with ${shared.join(" and ")}.` : "";
  return {
    seconds: stop.secondsGiven,
    ...(need !== undefined && { ...needing(need), verdict: judgeDrain(need, stop) }),
    why: `It has ${formatSeconds(stop.secondsGiven)} after SIGTERM${when}.${caveat}`,
  };
}

function hangBudget(container: ContainerPlan, pod: PodCase): ContainerBudgets["hang"] {
  const { liveness, readiness } = pod.hangOf(container);
  const { livenessProbe, readinessProbe } = container.spec;
  const effects = [
    ...(readiness ? [`turns it unready after ${formatRange(readiness)}`] : []),
    ...(liveness ? [`has it killed after ${formatRange(liveness)}`] : []),
  ];
  const probes = [livenessProbe, readinessProbe].filter((probe) => probe !== undefined);
  const blind =
    probes.length === 0
      ? "it has no liveness or readiness probe"
      : probes.every(({ tcpSocket }) => tcpSocket)
        ? "a hung process still takes TCP connections"
        : "its probes do not fail for that";
  const sequel = effects.length === 1 && readiness ? ", and nothing restarts it" : "";
  return {
    ...(readiness && { unreadyAfter: rounded(readiness) }),
    ...(liveness && { killedAfter: rounded(liveness) }),
    why:
      effects.length > 0
        ? `A hang ${effects.join(", and ")}${sequel}.`
        : `A hang is never noticed: ${blind}.`,
  };
}
