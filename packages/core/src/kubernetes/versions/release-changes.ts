import { API_SERVER_CHANGES } from "./api-server-changes.ts";
import { CLUSTER_CHANGES } from "./cluster-changes.ts";
import { FEATURE_GATES } from "./feature-gates.ts";
import { KUBELET_CHANGES } from "./kubelet-changes.ts";
import type { Release } from "./release.ts";

/** One row of the version table in which two releases differ. */
export interface ReleaseChange {
  about: string;
  value: string;
  comparedValue: string;
  part: (typeof TABLES)[number][0];
  row: string;
}

const GATES = Object.fromEntries(
  Object.entries(FEATURE_GATES).map(([name, { controls }]) => [
    name,
    { about: `Feature gate ${name}: ${controls}` },
  ]),
);

const TABLES = [
  ["gates", GATES],
  ["apiServer", API_SERVER_CHANGES],
  ["kubelet", KUBELET_CHANGES],
  ["cluster", CLUSTER_CHANGES],
] as const;

export function releaseChanges(release: Release, other: Release): ReleaseChange[] {
  return TABLES.flatMap(([part, table]) => {
    const [ours, theirs]: Record<string, unknown>[] = [release[part], other[part]];
    const words = part === "gates" ? ["off", "on"] : ["no", "yes"];
    const shown = (value: unknown) =>
      String(typeof value === "boolean" ? words[Number(value)] : value);
    return Object.entries<{ about: string }>(table).flatMap(([row, { about }]) => {
      const [value, comparedValue] = [ours?.[row], theirs?.[row]];
      if (value === comparedValue) return [];
      return { about, value: shown(value), comparedValue: shown(comparedValue), part, row };
    });
  });
}

/** `release`, with only these rows taken from `donor`. */
export function withRowsOf(
  donor: Release,
  release: Release,
  changes: readonly ReleaseChange[],
): Release {
  const parts = TABLES.map(([part]) => {
    const taken = Object.entries(donor[part]).filter(([name]) =>
      changes.some((each) => each.part === part && each.row === name),
    );
    return [part, { ...release[part], ...Object.fromEntries(taken) }];
  });
  return { ...release, ...Object.fromEntries(parts) };
}
