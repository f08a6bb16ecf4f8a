import { hasCondition, isTerminal, type PodStatus } from "../../kubernetes/pod-status.ts";
import type { PodContext } from "../pod-context.ts";

/** Models the EndpointSlice controller, for the Services that select one pod. */
export class EndpointSlices {
  readonly #context: PodContext;
  #listed: { serving: boolean; terminating: boolean } | undefined;

  constructor(context: PodContext) {
    this.#context = context;
  }

  /** `status` is undefined once the pod object is gone. */
  update(status: PodStatus | undefined, terminating: boolean): void {
    const before = this.#listed;
    const isListed = status?.podIP !== undefined && !isTerminal(status.phase);
    const now = isListed ? { serving: hasCondition(status, "Ready"), terminating } : undefined;
    if (before?.serving === now?.serving && before?.terminating === now?.terminating) return;
    this.#listed = now;

    for (const { metadata, spec } of this.#context.pod.services) {
      const service = metadata.name.slice(0, 63);
      if (!now) {
        const why = `Service ${service} no longer lists the pod, as it ${status ? "has ended" : "is gone"}.`;
        this.#context.record({ kind: "endpointRemoved", service, why });
        continue;
      }
      const ready = spec.publishNotReadyAddresses || (now.serving && !terminating);
      const why = `Service ${service} ${explain(ready, now.serving, terminating)}.`;
      this.#context.record({ kind: "endpoint", service, ready, ...now, why });
    }
  }
}

function explain(ready: boolean, serving: boolean, terminating: boolean): string {
  if (ready && (terminating || !serving)) {
    return "sends the pod traffic whatever its state, as it sets publishNotReadyAddresses";
  }
  if (ready) return "sends the pod traffic, as it is Ready";
  if (!serving) return "sends the pod no traffic, as it is not Ready";
  return "marks the pod as terminating: proxies stop using it once they hear, unless no other pod is ready";
}
