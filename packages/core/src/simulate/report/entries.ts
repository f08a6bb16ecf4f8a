import type { EntryOf, TimelineEntry } from "../result.ts";

export function entriesOf<Kind extends TimelineEntry["kind"]>(
  timeline: readonly TimelineEntry[],
  kind: Kind,
  container?: string,
): EntryOf<Kind>[] {
  return timeline.filter(
    (entry): entry is EntryOf<Kind> =>
      entry.kind === kind && (container === undefined || entry.container === container),
  );
}

/** A pod's timeline up to its deletion. */
export type Life = readonly TimelineEntry[];

export const lastOf = (life: Life, container: string, ...kinds: TimelineEntry["kind"][]) =>
  life.findLast((entry) => entry.container === container && kinds.includes(entry.kind));
