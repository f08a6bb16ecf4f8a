import type { Kubelet } from "../kubelet/kubelet.ts";
import { LATENCIES } from "../latencies.ts";
import type { PodContext } from "../pod-context.ts";
import { NODE_NAME } from "../pod-plan.ts";
import type { PodObject } from "./pod-object.ts";

/** Creates the pod and, unless a gate holds it, hands it to the node. The node always has room. */
export function createAndSchedule(context: PodContext, api: PodObject, kubelet: Kubelet): void {
  const { pod, clock } = context;
  if (pod.spec.schedulingGates.length > 0) {
    const message = "Scheduling is blocked due to non-empty scheduling gates";
    const gated = {
      type: "PodScheduled",
      status: "False",
      reason: "SchedulingGated",
      message,
    } as const;
    api.updateStatus({ ...api.status, conditions: [gated] });
    return;
  }
  api.updateStatus(api.status);

  function bind() {
    api.bind((graceSeconds) =>
      clock.after(LATENCIES.watch, () => kubelet.worker.requestTermination(graceSeconds)),
    );
    clock.after(LATENCIES.watch, () => kubelet.addPod());
  }
  if (pod.spec.nodeName) {
    bind();
    return;
  }
  clock.after(LATENCIES.scheduling, () => {
    if (api.deletion) return;
    bind();
    context.event({
      reason: "Scheduled",
      message: `Successfully assigned ${pod.namespace}/${pod.name} to ${NODE_NAME}`,
      why: `The scheduler has found a node for ${pod.name}.`,
    });
    api.updateStatus({ ...api.status, conditions: [{ type: "PodScheduled", status: "True" }] });
  });
}
