import type {
  EntryOf,
  Note,
  PodResult,
  SimulateResult,
  TimelineEntry,
} from "@podlife/core/simulate";
import { entryList, momentTable } from "./moment-table.ts";
import { swimlanes } from "./swimlanes.ts";
import { hang, type Paint, painter, type Tone, wrap } from "./terminal.ts";

export interface TextOptions {
  /** In characters; at least 40. */
  width?: number;
  color?: boolean;
  /** Lists every entry, where the default is the moments that matter. */
  verbose?: boolean;
  /** With more pods than `above`, gives only their summaries, and `hint` on how to get the rest. */
  overview?: { above: number; hint: string };
}

type Located = Pick<Note, "line" | "path"> & { file?: string };

const NARROWEST = 40;
const BASES = {
  recorded: "that is held against a real kubelet",
  "read from source": "that was read from its source",
  extrapolated: "that is extrapolated from other versions",
};

/** A result for a terminal or a code block. */
export function renderText(result: SimulateResult, options: TextOptions = {}): string {
  const width = Math.max(NARROWEST, options.width ?? 80);
  const paint = painter(options.color ?? false);
  const say = (tone: Tone, text: string) => wrap(text, width).map((line) => paint(tone, line));
  const { pods, timeline } = result;
  const isSingle = pods.length === 1 && result.summary === pods[0]?.summary;
  const overview =
    options.overview && pods.length > options.overview.above ? options.overview : undefined;

  const byPod = new Map<string | undefined, TimelineEntry[]>(pods.map(({ name }) => [name, []]));
  for (const entry of timeline) byPod.get(entry.pod)?.push(entry);
  const podBlocks = (pod: PodResult) => {
    const entries = byPod.get(pod.name) ?? [];
    return [
      isSingle ? [] : say("strong", pod.summary),
      swimlanes(pod, entries, width, paint),
      options.verbose ? entryList(entries, width) : momentTable(pod, entries, width, paint),
    ];
  };

  const list = (title: string, tone: Tone, notes: Note[]) =>
    noteList(title, notes, !isSingle, width, tone, paint);
  // In an overview, what is said of each pod would bury the list.
  const general = (notes: Note[]) => (overview ? notes.filter(({ object }) => !object) : notes);
  const rejections = timeline.filter(
    (entry): entry is EntryOf<"rejected"> => entry.kind === "rejected",
  );

  const blocks = [
    [
      ...say("strong", result.summary),
      ...say(
        "quiet",
        `Simulated, by a model of Kubernetes ${result.kubernetes} ${BASES[result.basis]}.`,
      ),
    ],
    list("Refused", "bad", rejections),
    list("Warnings", "caution", result.warnings),
    ...(overview
      ? [pods.flatMap(({ summary }) => hang("- ", summary, width)), say("accent", overview.hint)]
      : pods.flatMap(podBlocks)),
    list("Assumed", "plain", general(result.assumptions)),
    list("Not modelled", "plain", general(result.notModelled)),
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function noteList(
  title: string,
  notes: Note[],
  namesObjects: boolean,
  width: number,
  tone: Tone,
  paint: Paint,
): string[] {
  if (notes.length === 0) return [];
  const items = notes.flatMap((note) => {
    const owner =
      namesObjects && note.object && !note.message.startsWith(note.object)
        ? `${note.object}: `
        : "";
    return hang("- ", `${owner}${note.message}${placeOf(note)}`, width).map((line) =>
      paint(tone, line),
    );
  });
  return [paint("strong", title), ...items];
}

function placeOf({ file, line, path }: Located): string {
  if (line !== undefined) return file ? ` (${file}:${line})` : ` (line ${line})`;
  return path ? ` (${path})` : "";
}
