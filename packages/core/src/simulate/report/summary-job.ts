import { counted, formatSeconds } from "../../text.ts";
import type { JobVerdict } from "../controllers/job-verdict.ts";
import type { PodStory, WorkloadStory } from "../story.ts";
import { entriesOf } from "./entries.ts";
import type { Account } from "./summary-workload.ts";

export function describeJob(
  { controller, pods, ending, untilMs }: WorkloadStory,
  verdict: JobVerdict | undefined,
): Account {
  const at = formatSeconds(entriesOf(controller.timeline, "workloadCondition").at(-1)?.t ?? 0);
  const tries = pods.length > 1 ? `, after ${counted(pods.length, "pod")}` : "";
  if (verdict?.type === "Failed") {
    return {
      clauses: [`fails at ${at} with ${verdict.reason}: ${verdict.cause}`],
      isTroubled: true,
    };
  }
  if (verdict) {
    const hollow = pods.flatMap(describeHollowSuccess).slice(0, 1);
    return { clauses: [`is complete at ${at}${tries}`, ...hollow], isTroubled: hollow.length > 0 };
  }
  const clause =
    ending === "steady"
      ? "never finishes"
      : `has not finished by ${formatSeconds(untilMs / 1000)}${tries}`;
  return { clauses: [clause], isTroubled: ending !== "cut" };
}

/** A Job cannot tell work that is done from work that exits with 0 when it is stopped. */
function describeHollowSuccess({ pod, context }: PodStory): string[] {
  const cutShort = context.pod.appContainers.find(
    ({ name }) => entriesOf(context.timeline, "exit", name).at(-1)?.endedBy === "sigterm",
  );
  if (!cutShort) return [];
  const counts = entriesOf(pod.owner.timeline, "podCounted");
  if (!counts.some(({ name, outcome }) => name === pod.name && outcome === "succeeded")) return [];
  const isGuess = cutShort.runs.every(({ stated }) => !stated.onSigterm);
  return [
    `${pod.name} counts as a success though it was stopped early, ${isGuess ? "if" : "as"} ${cutShort.name} exits with 0 on SIGTERM${isGuess ? " (with any other code it has failed)" : ""}`,
  ];
}
