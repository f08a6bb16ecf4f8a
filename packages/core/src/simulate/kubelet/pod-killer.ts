import { isTerminal } from "../../kubernetes/pod-status.ts";
import type { Task } from "../clock.ts";
import type { StopCause } from "../result.ts";
import { stopPod } from "./kill.ts";
import type { Kubelet } from "./kubelet.ts";

/**
 * Models the `podKiller` of kubelets whose workers do not own termination. It stops a pod whose
 * object is gone, and a deleted one whose status shows no running app container. It works beside
 * the pod's worker, so it does cut a hook or an earlier stop short.
 */
export class PodKiller {
  readonly #kubelet: Kubelet;
  #hasTakenOver = false;

  constructor(kubelet: Kubelet) {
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
    if (isRemoved) {
      yield* stopPod(
        context,
        runtime,
        runtime.inspect(),
        { grace: { budgetSeconds: 0 } },
        () => "delete",
      );
    }
    // A sync that was under way may still start something.
    do yield* sweep(this.#kubelet, "delete");
    while (context.pod.containers.some(({ name }) => runtime.isRunning(name)));

    stopped.open();
    if (!api.isRemoved) yield context.jitter.removalByHousekeeping;
    worker.forget("finished");
    api.kubeletFinished();
  }
}

/** Housekeeping's next pass stops what still runs in a pod that it takes for ended. */
export function* sweep({ context, runtime }: Kubelet, cause: StopCause): Task {
  const { pod, release } = context;
  yield context.jitter.housekeeping;
  const terms = {
    grace: { budgetSeconds: pod.spec.terminationGracePeriodSeconds },
    quirk: `${release.version} takes the pod for ended and leaves it to housekeeping, which goes by the pod's own grace period and sends no event`,
    isHousekeeping: true,
  };
  yield* stopPod(context, runtime, runtime.inspect(), terms, () => cause);
}
