import { CRITICAL_PRIORITY } from "../../kubernetes/pod-classes.ts";
import type { ActionOf } from "../../scenario/action.ts";
import type { Cluster } from "../cluster.ts";
import type { Pod } from "../pod.ts";
import { killByKubelet } from "./kubelet-kill.ts";

const TAINTS = {
  memory: "memory-pressure",
  "ephemeral-storage": "disk-pressure",
  inodes: "disk-pressure",
  pids: "pid-pressure",
} as const;

/** The kubelet's `evictionPressureTransitionPeriod`. */
const PRESSURE_LINGERS_MS = 300_000;

/** The kubelet's eviction manager has picked this pod. */
export function evictForPressure(
  cluster: Cluster,
  pod: Pod,
  { resource, gracePeriodSeconds: softLimit }: ActionOf<"pressureEvict">,
): void {
  const { context, node } = pod;
  const { spec, workload } = context.pod;
  const isCritical = (workload.priority ?? 0) >= CRITICAL_PRIORITY;
  if (isCritical || !pod.isAlive || node?.state !== "up") {
    const cause = isCritical ? "it is a critical pod" : "no kubelet is running it";
    context.record({
      kind: "noEffect",
      do: "pressureEvict",
      why: `The pod is not evicted: ${cause}.`,
    });
    return;
  }

  const { hardEvictionGraceSeconds, softEvictionKeepsPodGrace } = cluster.release.cluster;
  const own = softEvictionKeepsPodGrace ? spec.terminationGracePeriodSeconds : Infinity;
  const graceSeconds =
    softLimit === undefined ? hardEvictionGraceSeconds : Math.min(softLimit, own);
  const message = `The node was low on resource: ${resource}. <the figures>`;
  const why = `The node is past a ${softLimit === undefined ? "hard" : "soft"} threshold for ${resource}, so its kubelet evicts the pod, asks for ${graceSeconds} s of grace, and ignores disruption budgets.`;
  killByKubelet(pod, { cause: "pressure", graceSeconds, reason: "Evicted", message, why });
  context.event({ reason: "Evicted", message, why });

  node.setTaint(TAINTS[resource], true);
  node.pressureEndsAt = cluster.clock.now + PRESSURE_LINGERS_MS;
  cluster.clock.at(node.pressureEndsAt, () => node.setTaint(TAINTS[resource], false));
}
