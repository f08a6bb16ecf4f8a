import type { ManifestObject } from "../read/manifest.ts";

/** These all call their first pod `<name>-a`. */
const NAME_ALIKE = new Set(["DaemonSet", "Job", "ReplicaSet", "ReplicationController"]);

/**
 * Gives a function that marks a workload whose pods could have the names of another's, as when two
 * namespaces hold the same chart, or a dump holds a StatefulSet and its pods.
 */
export function twinMarker(all: readonly ManifestObject[]): (source: ManifestObject) => string {
  const statefulSets = new Set(
    all.flatMap(({ kind, name }) => (kind === "StatefulSet" ? [name] : [])),
  );
  const counts = new Map<string, number>();
  return ({ kind, name }) => {
    const key = `${NAME_ALIKE.has(kind) ? "" : kind}/${name}`;
    const isStatefulPod = kind === "Pod" && statefulSets.has(/^(.*)-\d+$/.exec(name)?.[1] ?? "");
    const count = (counts.get(key) ?? (isStatefulPod ? 1 : 0)) + 1;
    counts.set(key, count);
    return count > 1 ? `#${count}` : "";
  };
}
