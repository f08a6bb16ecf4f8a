import { counted, joinWords } from "../../text.ts";
import type { EntryOf, Note } from "../result.ts";
import type { Story } from "../story.ts";
import { findCloseCalls } from "./close-calls.ts";
import { describeLife } from "./summary-life.ts";
import { describeStop } from "./summary-stop.ts";

export interface PodSummary {
  story: Story;
  sentence: string;
  closeCalls: Note[];
  isTroubled: boolean;
}

/** A pod's story in one sentence, read from its timeline. */
export function summarizePod(story: Story): PodSummary {
  const { pod, timeline } = story.context;
  const deletedAt = timeline.findIndex(({ kind }) => kind === "action");
  const life = describeLife(story, deletedAt < 0 ? timeline : timeline.slice(0, deletedAt));
  const closeCalls = findCloseCalls(story);
  const isCloseCall = closeCalls.length > 0;
  const clauses = [
    ...life.clauses,
    ...(deletedAt < 0 ? [] : [describeStop(story, timeline.slice(deletedAt))]),
    ...(isCloseCall ? ["this is a close call, and can go either way"] : []),
  ];
  return {
    story,
    sentence: `Pod ${pod.id} ${clauses.join("; ")}.`,
    closeCalls,
    isTroubled: life.isTroubled || isCloseCall || timeline.some(({ kind }) => kind === "sigkill"),
  };
}

export function summarizeAll(pods: PodSummary[], rejections: EntryOf<"rejected">[]): string {
  if (pods.length + rejections.length === 1) return pods[0]?.sentence ?? rejections[0]?.why ?? "";
  const troubled = pods.flatMap(({ story, isTroubled }) =>
    isTroubled ? [story.context.pod.workload.source.reference] : [],
  );
  const clauses = [
    pods.length > 0
      ? `${counted(pods.length, "pod")} simulated, one for each workload`
      : "No pod is created",
    ...(rejections.length > 0
      ? [`the API server refuses ${joinWords(rejections.map(({ object }) => object))}`]
      : []),
    ...(troubled.length > 0 ? [`look first at ${joinWords(troubled)}`] : []),
  ];
  return `${clauses.join("; ")}.`;
}
