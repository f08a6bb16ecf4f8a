import { type StatefulSetSpec, scaledValue } from "../../kubernetes/controller-specs.ts";
import { fillIn } from "../../text.ts";
import { nextTick } from "../clock.ts";
import type { Cluster } from "../cluster.ts";
import type { Pod } from "../pod.ts";
import type { TemplatePlan } from "../pod-plan.ts";
import { ON_DELETE, RollingController } from "./rolling-controller.ts";

/** Models the StatefulSet controller. */
export class StatefulSetController extends RollingController {
  readonly desired: number;
  readonly #spec: StatefulSetSpec;
  /** By ordinal, counted from 0. */
  readonly #slots: (Pod | undefined)[];
  /** The last revision that every pod had; those below the partition keep it. */
  #current: TemplatePlan;
  /** Since when some pod has been missing or not available. */
  #incompleteSince: number | undefined;

  constructor(cluster: Cluster, template: TemplatePlan, spec: StatefulSetSpec) {
    super(cluster, template);
    this.#spec = spec;
    this.desired = spec.replicas;
    this.#slots = Array.from({ length: spec.replicas }, () => undefined);
    this.#current = template;
  }

  get #partition(): number {
    return this.#isOnDelete ? 0 : this.#spec.updateStrategy.rollingUpdate.partition;
  }

  get #isOnDelete(): boolean {
    return this.#spec.updateStrategy.type === "OnDelete";
  }

  get #maxUnavailable(): number {
    const { maxUnavailable } = this.#spec.updateStrategy.rollingUpdate;
    return Math.max(1, scaledValue(maxUnavailable, this.desired, "down"));
  }

  protected describeStrategy(): string {
    if (this.#isOnDelete) return ON_DELETE;
    if (this.#partition >= this.desired)
      return `its partition of ${this.#partition} leaves every pod as it is`;
    const pace = this.#maxUnavailable === 1 ? "one" : this.#maxUnavailable;
    const end = this.#partition > 0 ? ` to the partition at ${this.#partition}` : "";
    return `pods are replaced ${pace} at a time, from the highest ordinal down${end}`;
  }

  protected sync(): void {
    this.spendOn(this.pods.size);
    this.#noteWhetherComplete();
    const isOrdered = this.#spec.podManagementPolicy !== "Parallel";
    for (const index of this.#slots.keys()) {
      const pod = this.#ensurePod(index);
      if (!pod) return;
      if (!isOrdered || this.#isAvailable(pod)) continue;
      this.#explainBlock(pod);
      return;
    }
    if (!this.#isOnDelete) this.#update();

    const isDone = (pod: Pod | undefined, index: number) =>
      this.#isAvailable(pod) && (index < this.#partition || !this.#isOutdated(pod));
    if (this.#slots.every(isDone)) this.completeRollout();
    if (this.#slots.every((pod) => isDone(pod, Infinity))) this.#current = this.template;
  }

  protected override nextLookFrom(at: number): number {
    const { pollsStatefulSetAvailability } = this.cluster.release.cluster;
    if (!pollsStatefulSetAvailability) return at;
    return nextTick(this.#incompleteSince ?? at, this.#spec.minReadySeconds * 1000, at);
  }

  /** Its status counts a terminating pod as available for as long as that is Ready. */
  #noteWhetherComplete(): void {
    const { now } = this.cluster.clock;
    const readyBy = now - this.#spec.minReadySeconds * 1000;
    const isComplete = this.#slots.every(
      (pod) => pod?.isAlive && (pod.readySince ?? Infinity) <= readyBy,
    );
    this.#incompleteSince = isComplete ? undefined : (this.#incompleteSince ?? now);
  }

  /** A name is never used twice at once, so a pod is replaced only when its object is gone. */
  #ensurePod(index: number): Pod | undefined {
    const { release } = this.cluster;
    const earlier = this.#slots[index];
    if (earlier && this.isSpent(earlier)) {
      this.#delete(
        earlier,
        `${earlier.name} has ended, and has to go before its name is used again.`,
      );
    }
    if (earlier && !earlier.api.isRemoved) return earlier;

    const name = `${this.workload.name}-${this.#spec.ordinals.start + index}`;
    const isInTurn = index > 0 && this.#spec.podManagementPolicy !== "Parallel";
    const first = isInTurn
      ? `Every pod before ${name} is available.`
      : `${name} does not exist yet.`;
    this.#slots[index] = this.createPod({
      name,
      template: index < this.#partition ? this.#current : this.template,
      message: fillIn(release.cluster.statefulPodCreatedMessage, {
        pod: name,
        name: this.workload.name,
      }),
      why: earlier ? `The earlier ${name} is gone, so its name is free.` : first,
    });
    return this.#slots[index];
  }

  #update(): void {
    const candidates = this.#slots.slice(this.#partition).reverse();
    const why = (pod: Pod) => `${pod.name} is the highest ordinal that has an old revision.`;
    if (!this.cluster.release.gates.MaxUnavailableStatefulSet) {
      const next = candidates.find((pod) => this.#isOutdated(pod) || !this.#isAvailable(pod));
      if (next && this.#isOutdated(next) && !next.api.deletion) this.#delete(next, why(next));
      return;
    }
    let room = this.#maxUnavailable - this.#slots.filter((pod) => !this.#isAvailable(pod)).length;
    for (const pod of candidates) {
      if (pod && this.#isOutdated(pod) && !pod.api.deletion && room-- > 0)
        this.#delete(pod, why(pod));
    }
  }

  #explainBlock(pod: Pod): void {
    const isBlock = pod.isActive && !pod.isReady && this.#isOutdated(pod) && !this.#isOnDelete;
    if (!isBlock || !this.said.isNews("block", `${pod.name} ${this.template.revision}`)) return;
    const why = `Under OrderedReady nothing is updated while ${pod.name} is not ready, not even ${pod.name} itself; if it never will be, delete it by hand.`;
    this.record({ kind: "waiting", reason: "OrderedReady", why });
  }

  #delete(pod: Pod, why: string): void {
    const { statefulPodDeletedMessage } = this.cluster.release.cluster;
    const message = fillIn(statefulPodDeletedMessage, { pod: pod.name, name: this.workload.name });
    this.deletePod(pod, why, { message });
  }

  #isOutdated(pod: Pod | undefined): boolean {
    return pod?.revision !== this.template.revision;
  }

  #isAvailable(pod: Pod | undefined): boolean {
    return this.isAvailable(pod, this.#spec.minReadySeconds);
  }
}
