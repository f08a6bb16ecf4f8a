import type { Finding } from "@podlife/core/validate";
import { printable } from "../text/terminal.ts";

export type Place = NonNullable<Finding["related"]>[number];

export const STANDARD_INPUT = "stdin";

/** Printable, and without the lone surrogates and noncharacters that XML forbids. */
export const plain = (text: string): string =>
  printable(text).replace(/[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");

/** Where to send the reader. A template has no line: ours counts in what Helm made of it. */
export function sourceOf(place: Place): Pick<Place, "file" | "line" | "column"> {
  if (!place.file && place.chartFile) return { file: place.chartFile };
  const { file, line, column } = place;
  return { file: file || undefined, line, column: line === undefined ? undefined : column };
}

export function nameOf({ object, namespace }: Place): string {
  return object && namespace ? `${object} in ${namespace}` : object;
}

export function placeOf(place: Place): string {
  const { file = STANDARD_INPUT, line, column } = sourceOf(place);
  return [file, line, column].filter((part) => part !== undefined).join(":");
}

/** What is wrong and what to do about it, a line each. */
export function messageLines(finding: Finding): string[] {
  const { object, message, fix } = finding;
  const lines = [object ? `${nameOf(finding)}: ${message}` : message];
  if (fix) {
    const doubt = fix.unprovenBecause ? `not proven: ${fix.unprovenBecause}` : "not proven";
    lines.push(`Fix (${fix.proven ? "proven" : doubt}): ${fix.summary}`);
    if (fix.assumptions.length > 0) lines.push(`The fix assumes: ${fix.assumptions.join("; ")}.`);
  }
  return lines.map(plain);
}

/** The message with its places, for readers that show nothing but the text. */
export function fullMessage(finding: Finding): string {
  const { path, file, chartFile, related = [] } = finding;
  const places = [
    `At ${placeOf(finding)}${path && `, ${path}`}`,
    ...(file && chartFile ? [`Rendered from ${chartFile}`] : []),
    ...related.map((other) => `See also ${nameOf(other)} at ${placeOf(other)}`),
  ];
  return [...messageLines(finding), ...places.map(plain)].join("\n");
}

/** Counts, from 1, how often each key has been given. */
export function ordinals(): (key: string) => number {
  const seen = new Map<string, number>();
  return (key) => {
    const ordinal = (seen.get(key) ?? 0) + 1;
    seen.set(key, ordinal);
    return ordinal;
  };
}
