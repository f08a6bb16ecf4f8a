import { type PodColumns, podColumns } from "../../kubernetes/columns.ts";
import { isTerminal, type PodCondition, type PodStatus } from "../../kubernetes/pod-status.ts";
import type { Action } from "../../scenario/action.ts";
import { joinWords, quoted } from "../../text.ts";
import type { PodContext } from "../pod-context.ts";
import { explainCondition, explainRow } from "../report/explain-status.ts";
import { EndpointSlices } from "./endpoint-slices.ts";

const EVICTED: PodCondition = {
  type: "DisruptionTarget",
  status: "True",
  reason: "EvictionByEvictionAPI",
  message: "Eviction API: evicting",
};

/** The pod as the API server holds it: all that kubectl, Services and controllers can see. */
export class PodObject {
  status: PodStatus = {
    phase: "Pending",
    conditions: [],
    initContainerStatuses: [],
    containerStatuses: [],
  };
  columns: PodColumns = { ready: "", status: "", restarts: 0 };
  deletion: { at: number; graceSeconds: number } | undefined;
  isRemoved = false;

  readonly #context: PodContext;
  readonly #endpoints: EndpointSlices;
  readonly #shown = new Map<string, string>();
  #onDeleted: ((graceSeconds: number) => void) | undefined;

  constructor(context: PodContext) {
    this.#context = context;
    this.#endpoints = new EndpointSlices(context);
  }

  /** Gives the pod a node, whose kubelet is told of deletions from now on. */
  bind(onDeleted: (graceSeconds: number) => void): void {
    this.#onDeleted = onDeleted;
  }

  updateStatus(status: PodStatus): void {
    if (this.isRemoved) return;
    const kept = this.status.conditions.filter((condition) => condition === EVICTED);
    const conditions = status.conditions.filter((condition) => condition !== EVICTED);
    this.status = { ...status, conditions: [...kept, ...conditions] };
    this.#show();
  }

  /** Models the API server's `BeforeDelete`; an eviction is a delete that leaves a condition. */
  delete({ do: verb, gracePeriodSeconds: asked }: Pick<Action, "do" | "gracePeriodSeconds">): void {
    const done = verb === "evict" ? "evicted" : "deleted";
    const record = (why: string, gracePeriodSeconds?: number) =>
      this.#context.record({
        kind: "action",
        do: verb,
        ...(gracePeriodSeconds !== undefined && { gracePeriodSeconds }),
        why,
      });
    if (this.isRemoved) {
      record(`The pod cannot be ${done}: its object is gone.`);
      return;
    }

    const earlier = this.deletion;
    const graceSeconds = this.#graceFor(asked);
    if (earlier && graceSeconds >= earlier.graceSeconds) {
      record(
        `The pod is ${done} again, to no effect: its ${earlier.graceSeconds} s grace period can only be shortened.`,
      );
      return;
    }
    record(this.#explainDeletion(done, graceSeconds, asked), graceSeconds);
    this.deletion = { at: earlier?.at ?? this.#context.clock.now, graceSeconds };
    if (verb === "evict")
      this.status = { ...this.status, conditions: [EVICTED, ...this.status.conditions] };
    this.#show();
    this.#onDeleted?.(graceSeconds);
    if (graceSeconds === 0)
      this.#remove("The pod object is gone at once, whether or not its processes still run.");
  }

  kubeletFinished(): void {
    if (this.deletion) this.#remove("The kubelet has cleaned up, and removes the pod object.");
  }

  #graceFor(asked: number | undefined): number {
    const { pod, clock } = this.#context;
    if (!this.deletion) {
      const hasNothingToStop = !this.#onDeleted || isTerminal(this.status.phase);
      return hasNothingToStop ? 0 : (asked ?? pod.spec.terminationGracePeriodSeconds);
    }
    if (asked === undefined || asked >= this.deletion.graceSeconds)
      return this.deletion.graceSeconds;
    // A shorter period counts from the first delete; one that is already over becomes 1 s.
    return asked > 0 && this.deletion.at + asked * 1000 < clock.now ? 1 : asked;
  }

  #explainDeletion(done: string, graceSeconds: number, asked: number | undefined): string {
    if (this.deletion) {
      return `The pod is ${done} again with ${graceSeconds} s of grace; a stop that has begun is not hurried.`;
    }
    if (!this.#onDeleted)
      return `The pod is ${done} before it has a node, so there is nothing to stop.`;
    if (isTerminal(this.status.phase))
      return `The pod is ${done} after it has ended, so there is nothing to stop.`;
    if (graceSeconds > 0) return `The pod is ${done}, with a grace period of ${graceSeconds} s.`;
    const cause = asked === 0 ? "by force" : "with terminationGracePeriodSeconds 0";
    return `The pod is ${done} ${cause}; the kubelet still allows 1 s for hooks and 2 s after SIGTERM.`;
  }

  #remove(why: string): void {
    if (this.isRemoved) return;
    const { finalizers } = this.#context.pod;
    if (finalizers.length > 0) {
      if (!this.#isNews("finalizers", "held")) return;
      const held = `The pod object stays until something removes its finalizer ${joinWords(finalizers.map(quoted))}.`;
      this.#context.record({ kind: "waiting", reason: "Finalizers", why: held });
      return;
    }
    this.isRemoved = true;
    this.#endpoints.update(undefined, true);
    this.#context.record({ kind: "removed", why });
  }

  #show(): void {
    const context = this.#context;
    const { status } = this;
    const { phase, reason, message } = status;
    const isDeleted = this.deletion !== undefined;
    this.columns = podColumns(context.pod.spec, status, isDeleted);
    const { ready, status: text, restarts } = this.columns;
    if (this.#isNews("row", `${phase} ${ready} ${text} ${restarts} ${reason}`)) {
      const explanation = explainRow(context.pod, status, this.columns);
      context.record({
        kind: "status",
        phase,
        ...this.columns,
        ...(reason && { reason, message }),
        ...explanation,
      });
    }
    for (const condition of status.conditions) {
      if (
        this.#isNews(condition.type, `${condition.status} ${condition.reason} ${condition.message}`)
      ) {
        context.record({ kind: "condition", ...condition, why: explainCondition(condition) });
      }
    }
    this.#endpoints.update(status, isDeleted);
  }

  #isNews(subject: string, value: string): boolean {
    const isNews = this.#shown.get(subject) !== value;
    this.#shown.set(subject, value);
    return isNews;
  }
}
