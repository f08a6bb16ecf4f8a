import type { Position } from "../input-error.ts";
import { firstIndexWhere } from "./bisect.ts";

/** Turns offsets into lines and columns. The index is built on first use. */
export function lineIndex(text: string): (offset: number) => Position {
  let lineStarts: number[] | undefined;
  return (offset) => {
    lineStarts ??= findLineStarts(text);
    const starts = lineStarts;
    const line = Math.max(
      1,
      firstIndexWhere(starts.length, (i) => (starts[i] ?? 0) > offset),
    );
    return { line, column: offset - (starts[line - 1] ?? 0) + 1 };
  };
}

function findLineStarts(text: string): number[] {
  const starts = [0];
  for (const lineEnd of text.matchAll(/\r\n?|\n/g)) starts.push(lineEnd.index + lineEnd[0].length);
  return starts;
}
