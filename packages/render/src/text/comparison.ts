import {
  type Comparison,
  formatSeconds,
  type Note,
  type SimulateResult,
} from "@podlife/core/simulate";
import { noteList } from "./notes.ts";
import { hang, type Paint, wrap } from "./terminal.ts";

const MOST = { subjects: 6, each: 10 };

/** Just what differs between the two versions. */
export function comparisonBlocks(
  result: SimulateResult,
  comparison: Comparison,
  width: number,
  paint: Paint,
): string[][] {
  const [ours, theirs] = [result.kubernetes, comparison.kubernetes];
  const { differences, causes, rewordedEvents, comparedSummary, comparedWarnings } = comparison;
  const list = (title: string, items: string[]) =>
    items.length > 0
      ? [
          ...wrap(title, width).map((line) => paint("strong", line)),
          ...items.flatMap((item) => hang("- ", item, width)),
        ]
      : [];
  const both = (value: string, compared: string) => `(${ours}: ${value}; ${theirs}: ${compared})`;

  const bySubject = new Map<string, string[]>();
  for (const { subject, what, at, comparedAt, countsFromDeletion } of differences) {
    const time = (seconds: number) =>
      `${formatSeconds(seconds)}${countsFromDeletion ? " after the deletion" : ""}`;
    const only = at ?? comparedAt ?? 0;
    const when =
      at !== undefined && comparedAt !== undefined
        ? both(time(at), time(comparedAt))
        : `(only on ${at === undefined ? theirs : ours}${only > 0 ? `, ${countsFromDeletion ? "" : "at "}${time(only)}` : ""})`;
    bySubject.set(subject, [...(bySubject.get(subject) ?? []), `${what} ${when}`]);
  }
  const cut = (items: string[], most: number) =>
    items.length > most
      ? [...items.slice(0, most), `and ${items.length - most} more; the JSON has them all`]
      : items;
  const changed = [...bySubject]
    .slice(0, MOST.subjects)
    .map(([subject, items]) => list(subject, cut(items, MOST.each)));
  const more = bySubject.size - changed.length;
  const isMissingFrom = (notes: Note[]) => (note: { message: string }) =>
    !notes.some(({ message }) => message === note.message);

  const warnings = (where: string, notes: Note[]) =>
    noteList(`Warnings ${where}`, notes, true, width, "caution", paint);

  return [
    [
      ...wrap(comparison.summary, width).map((line) => paint("strong", line)),
      ...wrap(
        `Simulated. The model of ${ours} is ${result.basis}, and that of ${theirs} is ${comparison.basis}.`,
        width,
      ).map((line) => paint("quiet", line)),
    ],
    differences.length > 0
      ? [
          ...hang(`${ours}  `, result.summary, width),
          ...hang(`${theirs}  `, comparedSummary, width),
        ]
      : hang("Both  ", result.summary, width),
    ...changed,
    more > 0 ? wrap(`${more} more objects differ; the JSON has them all.`, width) : [],
    list(
      "Why",
      (causes ?? []).map(
        ({ about, value, comparedValue }) =>
          `${about.replaceAll("`", "")} ${both(value, comparedValue)}`,
      ),
    ),
    warnings(`on ${ours} only`, result.warnings.filter(isMissingFrom(comparedWarnings))),
    warnings(`on ${theirs} only`, comparedWarnings.filter(isMissingFrom(result.warnings))),
    warnings(
      "on both",
      result.warnings.filter((note) => !isMissingFrom(comparedWarnings)(note)),
    ),
    list(
      "Events that are worded otherwise",
      rewordedEvents.map(
        ({ reason, message, comparedMessage }) => `${reason} ${both(message, comparedMessage)}`,
      ),
    ),
  ];
}
