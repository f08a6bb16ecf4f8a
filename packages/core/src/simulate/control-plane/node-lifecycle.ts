import { formatSeconds } from "../../text.ts";
import type { Cluster } from "../cluster.ts";
import { matchingTolerations, type Node } from "../nodes/node.ts";
import type { Pod } from "../pod.ts";

// What the control plane does about a node that has stopped answering.

type NoExecuteTaint = "not-ready" | "unreachable";

/** Admission gives this to every pod that has no toleration of its own. */
const DEFAULT_TOLERATION_SECONDS = 300;

/** Models the node lifecycle controller. */
export function noticeSilence(cluster: Cluster, node: Node): void {
  const seconds = cluster.release.cluster.nodeMonitorGraceSeconds;
  const noticedAfterMs = seconds * 1000 - cluster.settings.jitter.silenceNoticedEarly;
  // Once every pod has ended, this is no longer worth waiting for.
  const matters = [...node.pods].some(({ isAlive }) => isAlive);
  (matters ? cluster.controlClock : cluster.clock).after(noticedAfterMs, () => {
    if (node.isDeleted) return;
    const calm = areEvictionsSuspended(cluster)
      ? "; with so many nodes down, the controller suspects the network, and evicts nothing"
      : "";
    node.record(
      "unreachable",
      `${node.name} has sent no heartbeat for ${seconds} s, so it counts as unreachable${calm}.`,
    );
    for (const pod of node.pods) if (pod.isAlive) markNotReady(pod);
    taintNode(cluster, node, "unreachable");
  });
}

/** Models `ComputeZoneState` for one zone. Above 50 nodes, evictions only slow down. */
function areEvictionsSuspended({ nodes }: Cluster): boolean {
  const known = nodes.filter(({ isDeleted }) => !isDeleted);
  const { length: down } = known.filter(({ state }) => state !== "up");
  return down === known.length || (down > 2 && down / known.length >= 0.55 && known.length <= 50);
}

function markNotReady({ api, context }: Pod): void {
  context.record({
    kind: "event",
    type: "Warning",
    reason: "NodeNotReady",
    message: "Node is not ready",
    why: "The node controller marks the pod as not Ready, but leaves its containers' statuses, so kubectl's row does not change.",
  });
  const conditions = api.status.conditions.map((condition) =>
    condition.type === "Ready" ? { ...condition, status: "False" as const } : condition,
  );
  api.updateStatus({ ...api.status, conditions });
}

/** Keeps new pods off the node, and models the taint eviction controller for those on it. */
export function taintNode(cluster: Cluster, node: Node, taint: NoExecuteTaint): void {
  node.setTaint(taint, true);
  if (areEvictionsSuspended(cluster)) return;
  for (const pod of node.pods) {
    const seconds = tolerationSeconds(pod, taint);
    if (seconds === Infinity || pod.awaitsTaintEviction) continue;
    pod.awaitsTaintEviction = true;
    cluster.clock.after(seconds * 1000, () => {
      pod.awaitsTaintEviction = false;
      if (!pod.api.deletion) evictForTaint(pod, seconds);
    });
  }
}

function tolerationSeconds({ context: { pod } }: Pod, taint: NoExecuteTaint): number {
  if (pod.workload.controller.kind === "DaemonSet") return Infinity;
  const own = matchingTolerations(pod.spec.tolerations, taint, "NoExecute")[0];
  return own ? Math.max(0, own.tolerationSeconds ?? Infinity) : DEFAULT_TOLERATION_SECONDS;
}

function evictForTaint({ api, context }: Pod, seconds: number): void {
  context.record({
    kind: "event",
    type: "Normal",
    reason: "TaintManagerEviction",
    message: `Marking for deletion Pod ${context.pod.namespace}/${context.pod.name}`,
    why: `The pod tolerates a node that is not ready for ${formatSeconds(seconds)}, and that time is up.`,
  });
  api.delete({
    do: "delete",
    by: "the taint eviction controller",
    disruption: {
      reason: "DeletionByTaintManager",
      message: "Taint manager: deleting due to NoExecute taint",
    },
  });
}

/** The Node object is deleted. Models the pod garbage collector. */
export function deleteNode(cluster: Cluster, node: Node): string {
  const { controlClock, release } = cluster;
  node.isDeleted = true;
  node.setTaint("unschedulable", true);
  if (node.state !== "down") controlClock.after(0, () => node.goDown());
  controlClock.after(cluster.settings.jitter.orphanCollection, () => {
    for (const { api, isTerminal } of [...node.pods]) {
      if (!isTerminal && release.gates.PodDisruptionConditions) {
        api.markDisrupted({ reason: "DeletionByPodGC", message: "PodGC: node no longer exists" });
        api.updateStatus({ ...api.status, phase: "Failed" });
      }
      api.delete({ do: "delete", by: "the pod garbage collector", graceSeconds: 0 });
    }
  });
  return `${node.name} is deleted, machine and Node object; the garbage collector removes its pods in about a minute.`;
}
