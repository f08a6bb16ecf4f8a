import { getScalarValue, type ScalarEvent } from "js-yaml";
import { firstIndexWhere } from "./bisect.ts";
import type { Splice } from "./splice-entries.ts";
import { eolOf, escaped } from "./splice-style.ts";
import { isBlockScalar, quoteOf, type SyntaxNode } from "./syntax-tree.ts";

/** Each try reads the scalar again. Only a long run of blanks needs more than a few. */
const MOST_TRIES = 100;

/** Finds where in a scalar's source `added` must go to stand at `offset` of its value. */
export function insertInScalar(
  text: string,
  node: SyntaxNode,
  offset: number,
  added: string,
): Splice | undefined {
  const { scalar, text: old } = node;
  if (!scalar) return undefined;
  const wanted = old.slice(0, offset) + added + old.slice(offset);
  const written = isBlockScalar(node)
    ? added.replaceAll("\n", eolOf(text) + " ".repeat(Math.max(0, scalar.indent)))
    : escaped(added, quoteOf(node));
  const body = text.slice(scalar.valueStart, scalar.valueEnd);
  const next = visibleOffset(body, scalar, countVisible(old.slice(0, offset)));
  for (let at = next; at >= Math.max(0, next - MOST_TRIES); at--) {
    if (decode(body.slice(0, at) + written + body.slice(at), scalar) !== wanted) continue;
    return [scalar.valueStart + at, scalar.valueStart + at, written];
  }
  return undefined;
}

const decode = (body: string, scalar: ScalarEvent, valueEnd = body.length) =>
  getScalarValue(body, { ...scalar, valueStart: 0, valueEnd, fast: false });

const countVisible = (text: string) => text.replace(/\s+/g, "").length;

/** Where the character after `count` visible ones is written. Folding changes only blanks. */
const visibleOffset = (body: string, scalar: ScalarEvent, count: number): number =>
  firstIndexWhere(body.length, (i) => countVisible(decode(body, scalar, i + 1)) > count);
