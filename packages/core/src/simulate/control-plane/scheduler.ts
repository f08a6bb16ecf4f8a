import { fillIn } from "../../text.ts";
import type { Cluster } from "../cluster.ts";
import { LATENCIES } from "../latencies.ts";
import type { Node } from "../nodes/node.ts";
import type { Pod } from "../pod.ts";

/** Stores a new pod and, unless a gate holds it, finds it a node. */
export function admitPod(cluster: Cluster, pod: Pod): void {
  const { api, context } = pod;
  const { schedulingGates, nodeName } = context.pod.spec;
  if (schedulingGates.length > 0) {
    const message = "Scheduling is blocked due to non-empty scheduling gates";
    setScheduled(pod, { status: "False", reason: "SchedulingGated", message });
    return;
  }
  api.updateStatus(api.status);
  if (nodeName) namedNode(cluster, nodeName)?.bind(pod);
  else context.clock.after(LATENCIES.scheduling, () => schedule(cluster, pod));
}

/** A `nodeName` that is none of ours stands for the first node. */
export const namedNode = ({ nodes }: Cluster, nodeName: string): Node | undefined =>
  nodes.find(({ name }) => name === nodeName) ?? nodes[0];

function schedule(cluster: Cluster, pod: Pod): void {
  const { api, context, pinnedTo } = pod;
  if (api.deletion) return;
  const { spec, namespace, name } = context.pod;
  const node = leastLoaded(
    (pinnedTo ? [pinnedTo] : cluster.nodes).filter((each) => each.accepts(spec, !!pinnedTo)),
    pod,
  );
  if (!node) {
    waitForNode(cluster, pod);
    return;
  }
  node.bind(pod);
  context.record({
    kind: "event",
    type: "Normal",
    reason: "Scheduled",
    message: `Successfully assigned ${namespace}/${name} to ${node.name}`,
    why: `The scheduler has found a node for ${name}.`,
  });
  setScheduled(pod, { status: "True" });
}

/** The scheduler prefers to spread the pods of one revision. */
function leastLoaded(nodes: Node[], { owner, revision }: Pod): Node | undefined {
  let [best, fewest]: [Node | undefined, number] = [undefined, Infinity];
  for (const node of nodes) {
    const count = node.placedOf(owner, revision);
    if (count < fewest) [best, fewest] = [node, count];
    if (fewest === 0) break;
  }
  return best;
}

function waitForNode(cluster: Cluster, pod: Pod): void {
  const retry = () => {
    cluster.nodeWatchers.delete(retry);
    pod.context.clock.after(LATENCIES.scheduling, () => schedule(cluster, pod));
  };
  cluster.nodeWatchers.add(retry);
  pod.mayFindNodeAt = Math.max(...cluster.nodes.map(({ pressureEndsAt }) => pressureEndsAt));
  if (pod.api.status.conditions.length > 0) return;
  const message = `0/${cluster.nodes.length} nodes are available: <the reasons>`;
  const why = "No node takes the pod: each is cordoned, not ready or under pressure.";
  pod.context.record({ kind: "event", type: "Warning", reason: "FailedScheduling", message, why });
  setScheduled(pod, { status: "False", reason: "Unschedulable", message });
}

function setScheduled(
  { api }: Pod,
  verdict: { status: "True" | "False"; reason?: string; message?: string },
): void {
  api.updateStatus({ ...api.status, conditions: [{ type: "PodScheduled", ...verdict }] });
}

/** The scheduler has picked this pod to make room for one of higher priority. */
export function preempt({ api, context, node, isActive }: Pod): void {
  if (!node || !isActive) {
    const why = "The pod is not preempted: it holds no room on a node, or is already stopping.";
    context.record({ kind: "noEffect", do: "preempt", why });
    return;
  }
  api.delete({
    do: "preempt",
    disruption: {
      reason: "PreemptionByScheduler",
      message: "default-scheduler: preempting to accommodate a higher priority pod",
    },
  });
  context.record({
    kind: "event",
    type: "Normal",
    reason: "Preempted",
    message: fillIn(context.release.cluster.preemptedMessage, { node: node.name }),
    why: "Preemption is an ordinary graceful deletion; the scheduler breaks a disruption budget if it finds no other victim.",
  });
}
