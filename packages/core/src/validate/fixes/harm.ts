// What a fix must not do, whether or not a rule would report it.

import { entriesOf } from "../../simulate/report/entries.ts";
import { recalled } from "../../simulate/trials/recall.ts";
import { ONE_POD, timelineOf, varied } from "../../simulate/trials/trial.ts";
import type { PodCase } from "../pod-case.ts";

/** As a clause. */
export const harmOf = (before: PodCase, after: PodCase): string | undefined =>
  shortenedDrain(before, after) ??
  (!comesUp(after) && comesUp(before) ? "the pod would no longer come up" : undefined);

function shortenedDrain(before: PodCase, after: PodCase): string | undefined {
  const loser = before.template.containers.find(({ name, role }) => {
    const [had, has] = [before, after].map(({ stop }) => stop.get(name)?.secondsGiven);
    // A helper that becomes a sidecar is signalled later, and still runs until the same moment.
    const isSame = after.template.containers.some(
      (each) => each.name === name && each.role === role,
    );
    return isSame && had !== undefined && has !== undefined && has < had;
  });
  return loser && `it would leave ${loser.name} less time to drain`;
}

/** Left alone, a pod turns ready or succeeds, and no probe or hook kills a container. */
function comesUp({ bench, template }: PodCase): boolean {
  const alone = varied(template, { controller: ONE_POD, services: [] });
  return recalled(bench, ["comesUp"], alone, () => {
    const timeline = timelineOf(bench, [alone]);
    return (
      entriesOf(timeline, "sigterm").every(({ cause }) => cause === "finished") &&
      (entriesOf(timeline, "condition").some(
        ({ type, status }) => type === "Ready" && status === "True",
      ) ||
        entriesOf(timeline, "status").at(-1)?.phase === "Succeeded")
    );
  });
}
