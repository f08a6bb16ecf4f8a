import { isRecord } from "../kubernetes/field-path.ts";
import {
  beginsLine,
  columnOf,
  descendants,
  indentAt,
  quoteOf,
  type SyntaxNode,
  type Tree,
} from "./syntax-tree.ts";
import { resolvePlainScalar } from "./yaml-scalar.ts";

/** How the author writes, near the place of an edit. */
export interface Style {
  eol: string;
  /** What a map within a map is indented by. */
  step: string;
  /** What a list is indented by under its key; often nothing. */
  listStep: string;
  /** With the spaces that follow it. */
  dash: string;
  isJson: boolean;
  /** The space after a colon or a comma in brackets, which compact JSON leaves out. */
  gap: string;
  /** The space inside braces. */
  padding: string;
  /** For text that needs no quotes. */
  quote: string;
}

export const eolOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

/** Files mix styles, so the example nearest to the innermost of `owners` counts. */
export function styleAt({ text }: Tree, owners: readonly SyntaxNode[]): Style {
  function nearest(sample: (node: SyntaxNode) => string | undefined): string | undefined {
    for (const owner of owners.toReversed()) {
      for (const node of descendants(owner)) {
        const found = sample(node);
        if (found !== undefined) return found;
      }
    }
    return undefined;
  }
  const isInFlow = owners.some(({ isFlow, entries }) => isFlow && entries.length > 0);
  const braces = owners.findLast((node) => node.isFlow && node.entries[0]?.key);
  const first = braces?.entries[0];
  const isJson = quoteOf(first?.key) === '"' && quotesAllKeys(braces);
  return {
    eol: eolOf(text),
    step:
      nearest((node) => (isInFlow ? flowStepOf(text, node) : stepOf(text, node, "map"))) ?? "  ",
    listStep: isInFlow ? "" : (nearest((node) => stepOf(text, node, "list")) ?? ""),
    dash: isInFlow ? "- " : (nearest((node) => dashOf(text, node)) ?? "- "),
    isJson,
    gap: isJson && first?.value.opening === first?.value.start ? "" : " ",
    padding: braces && text[braces.start + 1] === " " ? " " : "",
    quote: isJson ? '"' : "",
  };
}

const quotesAllKeys = (map: SyntaxNode | undefined) =>
  map?.entries.every(({ key }) => quoteOf(key) === '"') ?? false;

function stepOf(text: string, node: SyntaxNode, kind: "map" | "list"): string | undefined {
  if (node.isFlow || node.kind !== "map") return undefined;
  const entry = node.entries.find(({ value }) => value.kind === kind && !value.isFlow);
  const inner = entry?.value.entries[0];
  return inner && " ".repeat(columnOf(text, inner.start) - columnOf(text, entry.start));
}

function flowStepOf(text: string, { isFlow, start, entries: [first] }: SyntaxNode) {
  if (!isFlow || !first || !/[\r\n]/.test(text.slice(start, first.start))) return undefined;
  return indentAt(text, first.start).slice(indentAt(text, start).length);
}

function dashOf(text: string, { kind, isFlow, entries: [first] }: SyntaxNode) {
  if (kind !== "list" || isFlow || !first) return undefined;
  return /^- +$/.exec(text.slice(first.start, first.value.start))?.[0];
}

/** Whether a collection in brackets has a line for each entry. */
export const isSpread = (text: string, { entries }: SyntaxNode): boolean =>
  entries[0] !== undefined && beginsLine(text, entries[0].start);

// Some of these are line ends to kubectl, and the reader turns no-break spaces into spaces.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u00A0\u2028\u2029\uFEFF\uFFFE\uFFFF]/gu;
const NOT_PLAIN = /^[\s,[\]{}#&*!|>'"%@`]|^[-?:](?: |$)|:(?: |$)| #| $|^(?:<<$|---|\.\.\.)/;
// kubectl's parser is stricter in brackets than ours.
const NOT_PLAIN_IN_FLOW = /[,[\]{}?]|^:/;

/** Text as it stands between the given quotes. */
export function escaped(text: string, quote: string): string {
  if (quote !== '"') return quote ? text.replaceAll("'", "''") : text;
  const code = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).slice(1, -1).replace(UNPRINTABLE, code);
}

export function writeScalar(value: unknown, preferredQuote: string, isInFlow: boolean): string {
  if (typeof value !== "string") return JSON.stringify(value);
  const needsQuotes =
    resolvePlainScalar(value) !== value ||
    NOT_PLAIN.test(value) ||
    (isInFlow && NOT_PLAIN_IN_FLOW.test(value));
  const quote = value.search(UNPRINTABLE) >= 0 ? '"' : preferredQuote || (needsQuotes ? '"' : "");
  return quote + escaped(value, quote) + quote;
}

type Step = string | number;

function entriesOf(value: unknown): [Step, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isRecord(value) ? Object.entries(value).filter(([, field]) => field !== undefined) : [];
}

/** An entry of a block map or list, from its key or dash on. `indent` reaches to there. */
export function writeBlockEntry(step: Step, value: unknown, indent: string, style: Style): string {
  const mark = typeof step === "number" ? "-" : `${writeScalar(step, "", false)}:`;
  return mark + writeBlockValue(step, value, indent, style);
}

/** What follows the colon or the dash. */
export function writeBlockValue(step: Step, value: unknown, indent: string, style: Style): string {
  const isItem = typeof step === "number";
  const gap = isItem ? style.dash.slice(1) : " ";
  const entries = entriesOf(value);
  if (entries.length === 0) return gap + writeScalar(value, style.quote, false);
  const inner = indent + (isItem ? ` ${gap}` : Array.isArray(value) ? style.listStep : style.step);
  const lines = entries.map(([key, field]) => writeBlockEntry(key, field, inner, style));
  return (isItem ? gap : style.eol + inner) + lines.join(style.eol + inner);
}

/** With no `indent`, all goes on one line. */
export function writeFlowEntry(step: Step, value: unknown, style: Style, indent?: string): string {
  const text = writeFlowValue(value, style, indent);
  if (typeof step === "number") return text;
  return `${writeScalar(step, style.isJson ? '"' : "", true)}:${style.gap}${text}`;
}

export function writeFlowValue(value: unknown, style: Style, indent?: string): string {
  const inner = indent === undefined ? undefined : indent + style.step;
  const parts = entriesOf(value).map(([step, field]) => writeFlowEntry(step, field, style, inner));
  if (parts.length === 0) return writeScalar(value, style.quote, true);
  const [open, close, padding] = Array.isArray(value) ? ["[", "]", ""] : ["{", "}", style.padding];
  if (inner === undefined) return open + padding + parts.join(`,${style.gap}`) + padding + close;
  const newLine = style.eol + inner;
  return open + newLine + parts.join(`,${newLine}`) + style.eol + indent + close;
}
