import { isTerminal } from "../../kubernetes/pod-status.ts";
import type { Task } from "../clock.ts";
import { LATENCIES } from "../latencies.ts";
import { stopPod } from "./kill.ts";
import type { KubeletParts } from "./kubelet-parts.ts";

/**
 * Models the `podKiller` of kubelets whose workers do not own termination. It stops a pod whose
 * object is gone, and a deleted one whose status shows no running app container. It works beside
 * the pod's worker, so it does cut a hook or an earlier stop short.
 */
export class PodKiller {
  readonly #kubelet: KubeletParts;
  #hasTakenOver = false;

  constructor(kubelet: KubeletParts) {
    this.#kubelet = kubelet;
  }

  /** The pod has been deleted. Says whether that is a matter for the pod killer. */
  takeOver(): boolean {
    const { context, api, statuses, worker, probes, deadline } = this.#kubelet;
    if (context.release.kubelet.workerOwnsTermination || worker.stage === "finished") return false;
    // It takes a pod only once, and housekeeping has already given it every failed one.
    if (this.#hasTakenOver || isTerminal(statuses.status.phase)) return this.#hasTakenOver;
    const showsRunning = statuses.status.containerStatuses.some(({ state }) => state.running);
    if (!api.isRemoved && (showsRunning || worker.stage !== "running")) return false;

    this.#hasTakenOver = true;
    worker.forget("terminating");
    probes.stop(() => true);
    deadline.cancel();
    context.clock.spawn(this.#kill(api.isRemoved));
    return true;
  }

  *#kill(isRemoved: boolean): Task {
    const { context, api, runtime, worker, stopped } = this.#kubelet;
    const { pod, release } = context;
    const stop = (terms: Parameters<typeof stopPod>[3]) =>
      stopPod(context, runtime, runtime.inspect(), terms, () => "delete");

    if (isRemoved) yield* stop({ grace: { budgetSeconds: 0 } });
    // A sync that was under way may still start something.
    do {
      yield LATENCIES.housekeeping;
      yield* stop({
        grace: { budgetSeconds: pod.spec.terminationGracePeriodSeconds },
        quirk: `as no app container is shown running, ${release.version} leaves the stop to housekeeping, which goes by the pod's own grace period and sends no event`,
        isSilent: true,
      });
    } while (pod.containers.some(({ name }) => runtime.processOf(name)?.exited.isOpen === false));

    stopped.open();
    if (!api.isRemoved) yield LATENCIES.removalByHousekeeping;
    worker.forget("finished");
    api.kubeletFinished();
  }
}
