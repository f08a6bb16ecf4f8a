// A repository holds one app many times over, for its environments.

import type { Origin } from "./subject.ts";

/** With an empty last step, so that a folder is nearer to itself than to one in it. */
const foldersOf = ({ input: { file = "" } }: Origin) => [...file.split("/").slice(0, -1), ""];

export function inNearestFolder<Each extends Origin>(
  origin: Origin,
  candidates: readonly Each[],
): Each[] {
  if (candidates.length < 2) return [...candidates];
  const own = foldersOf(origin);
  const nearness = candidates.map((each) => {
    const theirs = foldersOf(each);
    const apart = theirs.findIndex((folder, i) => folder !== own[i]);
    return apart < 0 ? theirs.length : apart;
  });
  const best = nearness.reduce((most, each) => Math.max(most, each));
  return candidates.filter((_, i) => nearness[i] === best);
}

/** Those in the nearest folder; of two with one name, that in the same file, or else the later. */
export function nearestTo<Each extends Origin>(
  origin: Origin,
  candidates: readonly Each[],
): Each[] {
  const byName = new Map<string, Each>();
  for (const each of inNearestFolder(origin, candidates)) {
    const name = `${each.source.namespace}/${each.source.reference}`;
    if (each.input === origin.input || byName.get(name)?.input !== origin.input)
      byName.set(name, each);
  }
  return [...byName.values()];
}
