import { roundToMs } from "../../scenario/duration.ts";
import type { Rollout } from "../result.ts";
import type { WorkloadStory } from "../story.ts";
import { entriesOf } from "./entries.ts";

/** Each rollout's figures, from its start until it is complete or the next one begins. */
export function rolloutsOf({
  controller: { timeline },
  ending,
  untilMs,
}: WorkloadStory): Rollout[] {
  const starts = timeline.flatMap((entry, index) =>
    entry.kind === "action" ? [{ t: entry.t, index }] : [],
  );
  return starts.map(({ t: from, index }, i) => {
    const next = starts[i + 1];
    const rest = timeline.slice(index, next?.index);
    const end = rest.findIndex(({ kind }) => kind === "rolloutComplete");
    const during = end < 0 ? rest : rest.slice(0, end);
    const before = entriesOf(timeline.slice(0, index), "replicas").at(-1) ?? { ready: 0, alive: 0 };
    const counts = [{ ...before, t: from }, ...entriesOf(during, "replicas")];
    const missed = entriesOf(during, "workloadCondition").find(
      ({ reason }) => reason === "ProgressDeadlineExceeded",
    );
    const completedAt = rest[end]?.t;
    const unfinished = next ? "superseded" : ending === "cut" ? "cut" : "stuck";
    const to = completedAt ?? next?.t ?? untilMs / 1000;
    const noneReady = counts.reduce(
      (sum, { t, ready }, n) => sum + (ready === 0 ? (counts[n + 1]?.t ?? to) - t : 0),
      0,
    );
    return {
      revision: i + 2,
      from,
      outcome: completedAt === undefined ? unfinished : "complete",
      ...(completedAt !== undefined && { seconds: roundToMs(completedAt - from) }),
      ...(missed && { deadlineExceededAt: missed.t }),
      fewestReady: counts.reduce((fewest, { ready }) => Math.min(fewest, ready), Infinity),
      mostAlive: counts.reduce((most, { alive }) => Math.max(most, alive), 0),
      secondsWithNoneReady: roundToMs(noneReady),
    };
  });
}
