import { serviceName } from "../../kubernetes/objects.ts";
import { hasCondition, isTerminal, type PodStatus } from "../../kubernetes/pod-status.ts";
import type { PodContext } from "../pod-context.ts";

/** Models the EndpointSlice controller, for the Services that select one pod. */
export class EndpointSlices {
  readonly #context: PodContext;
  /** By Service: how it lists the pod. */
  readonly #listed: (string | undefined)[] = [];

  constructor(context: PodContext) {
    this.#context = context;
  }

  /** `status` is undefined once the pod object is gone. */
  update(status: PodStatus | undefined, terminating: boolean): void {
    const { pod, release } = this.#context;
    const hasConditions = release.gates.EndpointSliceTerminatingCondition;
    const isLive = status?.podIP !== undefined && !this.#hasEnded(status);
    const serving = isLive && hasCondition(status, "Ready");

    for (const [i, selecting] of pod.services.entries()) {
      const { spec } = selecting;
      const isListed = isLive && (hasConditions || !terminating || spec.publishNotReadyAddresses);
      const ready = spec.publishNotReadyAddresses || (serving && !terminating);
      const conditions = { ready, ...(hasConditions && { serving, terminating }) };
      const listing = isListed ? Object.values(conditions).join() : undefined;
      if (listing === this.#listed[i]) continue;
      this.#listed[i] = listing;

      const service = serviceName(selecting);
      if (isListed) {
        const why = `Service ${service} ${explain(ready, serving, terminating, release.gates.ProxyTerminatingEndpoints)}.`;
        this.#context.record({ kind: "endpoint", service, ...conditions, why });
      } else {
        const cause = isLive ? "is terminating" : status ? "has ended" : "is gone";
        const why = `Service ${service} no longer lists the pod, as it ${cause}.`;
        this.#context.record({ kind: "endpointRemoved", service, why });
      }
    }
  }

  #hasEnded({ phase }: PodStatus): boolean {
    const { pod, release } = this.#context;
    const { restartPolicy } = pod.spec;
    if (release.cluster.dropsEndedEndpoints || restartPolicy === "Never") return isTerminal(phase);
    return restartPolicy === "OnFailure" && phase === "Succeeded";
  }
}

function explain(
  ready: boolean,
  serving: boolean,
  terminating: boolean,
  hasFallback: boolean,
): string {
  if (ready && (terminating || !serving)) {
    return "sends the pod traffic whatever its state, as it sets publishNotReadyAddresses";
  }
  if (ready) return "sends the pod traffic, as it is Ready";
  if (!serving) return "sends the pod no traffic, as it is not Ready";
  return `marks the pod as terminating: proxies stop using it once they hear${hasFallback ? ", unless no other pod is ready" : ""}`;
}
