import type { Note } from "@podlife/core/simulate";
import { hang, type Paint, type Tone } from "./terminal.ts";

type Located = Pick<Note, "line" | "path"> & { file?: string };

export function noteList(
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
