import { counted, joinWords } from "../../text.ts";
import type { EntryOf, PodResult } from "../result.ts";
import type { Story } from "../story.ts";
import { closeCalls } from "./close-calls.ts";
import { describeLife } from "./summary-life.ts";
import { describeStop } from "./summary-stop.ts";

/** A pod's story in one sentence, read from its timeline. */
export function summarizePod(story: Story): string {
  const { pod, timeline } = story.context;
  const deletedAt = timeline.findIndex(({ kind }) => kind === "action");
  const clauses =
    deletedAt < 0
      ? describeLife(story, timeline)
      : [
          ...describeLife(story, timeline.slice(0, deletedAt)),
          describeStop(story, timeline.slice(deletedAt)),
        ];
  if (closeCalls(story).length > 0) clauses.push("this is a close call, and can go either way");
  return `Pod ${pod.id} ${clauses.join("; ")}.`;
}

export function summarizeAll(pods: PodResult[], rejections: EntryOf<"rejected">[]): string {
  const [pod] = pods;
  const [rejection] = rejections;
  if (pod && pods.length === 1 && !rejection) return pod.summary;
  if (!pod && rejection && rejections.length === 1) {
    return rejection.why;
  }

  const troubled = pods.filter(
    ({ ending, status }) => ending === "repeating" || !/^(?:Running|Completed)$/.test(status),
  );
  const clauses = [
    ...(rejection
      ? [`the API server refuses ${joinWords(rejections.map(({ object }) => object))}`]
      : []),
    ...(troubled.length > 0
      ? [`look first at ${joinWords(troubled.map(({ workload }) => workload))}`]
      : []),
  ];
  return `${[`${counted(pods.length, "pod")} simulated, one for each workload`, ...clauses].join("; ")}.`;
}
