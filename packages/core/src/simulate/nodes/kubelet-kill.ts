import type { Latch } from "../clock.ts";
import type { KillRequest } from "../kubelet/pod-worker.ts";
import type { Pod } from "../pod.ts";

interface KubeletKill extends KillRequest {
  why: string;
}

const UNTIL_COLLECTED =
  "until you delete it, or the cluster has 12,500 ended pods and the garbage collector does";

/** The kubelet stops a pod by its own decision, which leaves the pod's object behind. */
export function killByKubelet(pod: Pod, { why, ...kill }: KubeletKill): Latch {
  const { context, api, owner } = pod;
  context.record({
    kind: "action",
    do: kill.cause === "shutdown" ? "shutdownNode" : "pressureEvict",
    gracePeriodSeconds: kill.graceSeconds,
    why,
  });
  const stopped = pod.kubelet.killPod(kill);
  stopped.whenOpen(() =>
    // By then the status is out, and a controller that deletes ended pods has done so.
    context.clock.after(2000, () => {
      if (api.deletion || !pod.isTerminal) return;
      const replaced =
        owner.workload.controller.kind === "Pod" ? "Nothing replaces the pod, and it" : "The pod";
      const ifDown =
        kill.cause === "shutdown"
          ? "; it goes sooner if its node stays down for 5 min or is deleted"
          : "";
      context.record({
        kind: "leftBehind",
        why: `${replaced} never runs again, yet stays listed ${UNTIL_COLLECTED}${ifDown}.`,
      });
    }),
  );
  return stopped;
}
