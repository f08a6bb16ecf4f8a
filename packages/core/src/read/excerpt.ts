import { lineIndex } from "./line-index.ts";
import { mask } from "./mask.ts";

export interface Excerpt {
  /** Counted from 1 within the document. */
  firstLine: number;
  /** Masked, and without their line ends. */
  lines: string[];
  /** Counted from 1 in the line as it is shown. */
  column: number;
  /** Of the key; 1 where there is none. */
  length: number;
}

const LINES_AFTER = 3;
const WIDTH = 120;
/** How much of a long line is kept before the column. */
const LEAD = 40;
const DOCUMENT_MARK = /^(?:---|\.\.\.)(?:\s|$)/;
const KEY = /^(?:"[^"]*"|'[^']*')(?= *:)|^(?!- )[^\s"'[{][^,[\]{}#]*?(?= *:(?:\s|$))|^…/;

/** Code frames for the keys and items of one document, which is masked on first use. */
export function excerpter(documentText: string): (offset: number) => Excerpt {
  let prepared: ReturnType<typeof prepare> | undefined;
  return (offset) => {
    prepared ??= prepare(documentText);
    const { lines, positionOf, shownOffset } = prepared;
    const { line, column } = positionOf(shownOffset(offset));
    const before = lines.slice(Math.max(0, line - 2), line - 1).filter(isContent);
    const following = lines.slice(line, line + LINES_AFTER).map(cutAtEnd);
    const after = following.filter((_, i) => following.slice(0, i + 1).every(isContent));
    while (after.at(-1)?.trim() === "") after.pop();

    const whole = lines[line - 1] ?? "";
    const start = whole.length > WIDTH && column > WIDTH - LEAD ? column - 1 - LEAD : 0;
    const shown = cutAtEnd(start > 0 ? `…${whole.slice(start + 1, start + WIDTH + 1)}` : whole);
    return {
      firstLine: line - before.length,
      lines: [...before.map(cutAtEnd), shown, ...after],
      column: column - start,
      length: KEY.exec(shown.slice(column - start - 1))?.[0].length ?? 1,
    };
  };
}

function prepare(documentText: string) {
  const { text, shownOffset } = mask(documentText);
  return { lines: text.split(/\r\n?|\n/), positionOf: lineIndex(text), shownOffset };
}

const isContent = (line: string) => !DOCUMENT_MARK.test(line);

/** Half of a character, which a cut may leave, is no valid text. */
const cutAtEnd = (line: string) =>
  (line.length > WIDTH ? `${line.slice(0, WIDTH - 1)}…` : line).replace(/\p{Cs}/gu, "…");
