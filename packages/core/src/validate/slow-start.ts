// What the two rules about a slow start have in common.

import { soonestKillSeconds } from "../simulate/kubelet/probe-bounds.ts";
import type { ContainerPlan } from "../simulate/process/container-plan.ts";
import { type StartBudget, startProbeOf } from "../simulate/trials/probe-trials.ts";
import { formatRange, formatSeconds } from "../text.ts";
import { roundUp, set } from "./fixes/remedies.ts";
import { awaitedBy, judgeStart, statedStart } from "./needs.ts";
import type { PodCase } from "./pod-case.ts";
import type { Proposal, Report } from "./rule.ts";

interface Need {
  seconds: number;
  of: string;
  source: "stated" | "readiness" | "plausible";
}

/** Many runtimes need this long on a busy node. */
const PLAUSIBLE_SECONDS = 10;
/** Starts are slowest when it matters most, so a fix allows for more than is needed. */
const MARGIN = 1.5;

function needOf(container: ContainerPlan, pod: PodCase): Need | undefined {
  const awaited = awaitedBy(container, pod);
  if (!awaited) return undefined;
  const stated = statedStart(awaited);
  if (stated !== undefined) return { seconds: stated, of: awaited.name, source: "stated" };
  if (!awaited.canListen) return undefined;
  const delay = container.spec.readinessProbe?.initialDelaySeconds ?? 0;
  const source = delay > PLAUSIBLE_SECONDS ? "readiness" : "plausible";
  return { seconds: Math.max(delay, PLAUSIBLE_SECONDS), of: awaited.name, source };
}

export function mayStartTooSlowly(container: ContainerPlan, pod: PodCase): boolean {
  const probe = startProbeOf(container);
  return probe !== undefined && (needOf(container, pod)?.seconds ?? 0) > soonestKillSeconds(probe);
}

/** `propose` is told how many seconds a fix should allow. */
export function slowStartReport(
  container: ContainerPlan,
  pod: PodCase,
  kind: StartBudget["probe"],
  propose: (seconds: number) => Proposal[],
): Report | undefined {
  const need = needOf(container, pod);
  const budget = need && pod.startOf(container);
  if (!need || budget?.probe !== kind) return undefined;
  const judgement = judgeStart(need.seconds, budget);
  const isStated = need.source === "stated";
  if (isStated ? judgement === "fits" : need.seconds <= Math.round(budget.latest)) return undefined;

  const isUsual = need.seconds > budget.typical;
  const needs = formatSeconds(need.seconds);
  const limit = `${container.name}'s ${kind} probe kills it ${formatRange(budget)} after its start`;
  const who = need.of === container.name ? "it" : need.of;
  const outcome =
    judgement === "exceeds"
      ? "it never comes up"
      : `${isUsual ? "most" : "some"} starts end that way`;
  const messages = {
    stated: `${limit}, and ${who} ${need.seconds === Infinity ? "never listens" : `needs ${needs} to listen`}: ${outcome}.`,
    readiness: `${limit}, though its readiness probe expects ${needs}. If ${who} needs that long, ${outcome}.`,
    plausible: `${limit}. If ${who} needs ${needs}, as it may on a busy node, ${outcome}.`,
  };
  const severities = {
    stated: isUsual ? "error" : "warning",
    readiness: "warning",
    plausible: "info",
  } as const;
  const assumptions = [`${need.of} starts within ${needs}${isStated ? ", as stated" : ""}`];
  return {
    severity: severities[need.source],
    path: [...container.path, `${kind}Probe`],
    message: messages[need.source],
    replay: {
      ...(!isStated && { assumed: { [need.of]: { readyAfter: need.seconds } } }),
      ...(!isUsual && { timing: "earliest" }),
    },
    fixes: () =>
      need.seconds === Infinity
        ? []
        : propose(need.seconds * MARGIN).flatMap((proposal) =>
            [proposal, ...withDeadline(proposal, pod, need.seconds)].map((each) => ({
              ...each,
              assumptions,
            })),
          ),
  };
}

/** A start that is no longer killed may then outlast the Deployment's progress deadline. */
function withDeadline(
  { summary, edits = [] }: Proposal,
  { workload }: PodCase,
  seconds: number,
): Proposal[] {
  const deadline = roundUp(2 * seconds, 30);
  const { controller } = workload;
  if (controller.kind !== "Deployment" || deadline <= controller.progressDeadlineSeconds) return [];
  return [
    {
      summary: `${summary} Set progressDeadlineSeconds to ${deadline}.`,
      edits: [...edits, set(["spec", "progressDeadlineSeconds"], deadline)],
    },
  ];
}

/** How many failures in a row take at least this long. */
export const thresholdFor = (seconds: number, periodSeconds: number): number =>
  Math.ceil(seconds / periodSeconds) + 1;
