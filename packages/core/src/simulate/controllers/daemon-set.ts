import { type DaemonSetSpec, scaledValue } from "../../kubernetes/controller-specs.ts";
import { counted } from "../../text.ts";
import type { Cluster } from "../cluster.ts";
import { namedNode } from "../control-plane/scheduler.ts";
import type { Node } from "../nodes/node.ts";
import type { Pod } from "../pod.ts";
import type { TemplatePlan } from "../pod-plan.ts";
import { ON_DELETE, RollingController } from "./rolling-controller.ts";

/** A node's active pods. */
interface Placement {
  node: Node;
  isWanted: boolean;
  old: Pod | undefined;
  updated: Pod | undefined;
}

const FAILED_POD_BACK_OFF = { initialMs: 1000, capMs: 900_000 };

/** Models the DaemonSet controller. */
export class DaemonSetController extends RollingController {
  readonly desired: number;
  readonly #spec: DaemonSetSpec;
  readonly #podsOn: Map<Node, Pod[]>;
  readonly #clearedAway = new Map<Node, { at: number; delayMs: number }>();

  constructor(cluster: Cluster, template: TemplatePlan, spec: DaemonSetSpec) {
    super(cluster, template);
    const { nodeName } = template.spec;
    const nodes = cluster.nodes.filter(
      (node) => !nodeName || node === namedNode(cluster, nodeName),
    );
    this.#spec = spec;
    this.#podsOn = new Map(nodes.map((node) => [node, []]));
    this.desired = nodes.length;
    cluster.nodeWatchers.add(() => this.queue.add());
  }

  get #bounds(): { surge: number; unavailable: number } {
    const { type, rollingUpdate } = this.#spec.updateStrategy;
    const surge = type === "OnDelete" ? 0 : scaledValue(rollingUpdate.maxSurge, this.desired, "up");
    return {
      surge,
      unavailable: Math.max(1, scaledValue(rollingUpdate.maxUnavailable, this.desired, "up")),
    };
  }

  protected describeStrategy(): string {
    if (this.#spec.updateStrategy.type === "OnDelete") {
      return ON_DELETE;
    }
    const { surge, unavailable } = this.#bounds;
    return surge > 0
      ? `on ${counted(surge, "node")} at a time, a new pod starts beside the old one`
      : `on ${counted(unavailable, "node")} at a time, the old pod goes before the new one comes`;
  }

  protected sync(): void {
    this.spendOn(this.pods.size);
    const placements = [...this.#podsOn.keys()].flatMap((node) => this.#manage(node));
    if (this.#spec.updateStrategy.type !== "OnDelete") {
      if (this.#bounds.surge > 0) this.#surge(placements);
      else this.#replace(placements);
    }
    if (placements.every(({ isWanted, updated }) => !isWanted || this.#isAvailable(updated)))
      this.completeRollout();
  }

  /** Keeps one pod on the node. One that takes no pods counts in a rollout for as long as it has any. */
  #manage(node: Node): Placement[] {
    for (const pod of this.#podsOn.get(node) ?? [])
      if (this.isSpent(pod)) this.#clearAway(pod, node);
    const pods = (this.#podsOn.get(node) ?? []).filter(({ api }) => !api.isRemoved);
    this.#podsOn.set(node, pods);
    const isWanted = node.accepts(this.template.spec, true);
    if (!isWanted && pods.length === 0) return [];

    // Without surge, even a terminating pod holds its node.
    const holders = this.#bounds.surge > 0 ? pods.filter(({ api }) => !api.deletion) : pods;
    if (isWanted && holders.length === 0)
      this.#create(node, `${node.name} has no pod of ${this.reference}.`);
    const active = pods.filter(({ isActive }) => isActive);
    const updated = active.find(({ revision }) => revision === this.template.revision);
    const [old, ...older] = active.filter((pod) => pod !== updated);
    for (const pod of older)
      this.deletePod(pod, `${node.name} has another pod of an old revision.`);
    return [{ node, isWanted, old, updated }];
  }

  /** A kubelet that refuses every pod would otherwise keep the controller in a tight loop. */
  #clearAway(pod: Pod, node: Node): void {
    if (pod.api.status.phase === "Failed") {
      const { now } = this.cluster.clock;
      const last = this.#clearedAway.get(node);
      if (last && last.at + last.delayMs > now) {
        this.queue.addAt(last.at + last.delayMs);
        return;
      }
      const { initialMs, capMs } = FAILED_POD_BACK_OFF;
      this.#clearedAway.set(node, {
        at: now,
        delayMs: last ? Math.min(last.delayMs * 2, capMs) : initialMs,
      });
    }
    this.deletePod(pod, `${pod.name} has ended.`);
  }

  #replace(placements: Placement[]): void {
    const isDown = ({ old, updated }: Placement) => !this.#isAvailable(updated ?? old);
    let room = this.#bounds.unavailable - placements.filter(isDown).length;
    const lost = placements.find((each) => !each.isWanted && isDown(each));
    const isHeld = lost && room <= 0 && placements.some(({ isWanted, old }) => isWanted && old);
    if (isHeld && this.said.isNews("held", `${lost.node.name} ${this.template.revision}`)) {
      const why = `${lost.node.name} is not ready, and its pod counts against maxUnavailable until it is gone.`;
      this.record({ kind: "waiting", reason: "NodeNotReady", why });
    }
    for (const placement of placements) {
      const { old } = placement;
      if (!old) continue;
      if (isDown(placement)) this.deletePod(old, `${old.name} is old, and not available anyway.`);
      else if (room-- > 0) this.deletePod(old, `${old.name} is old, and maxUnavailable has room.`);
    }
  }

  #surge(placements: Placement[]): void {
    const surging = placements.filter(
      ({ old, updated }) => old && updated && !this.#isAvailable(updated),
    );
    let room = this.#bounds.surge - surging.length;
    for (const { node, isWanted, old, updated } of placements) {
      if (!old || !isWanted) continue;
      if (!updated && (!this.#isAvailable(old) || room-- > 0)) {
        this.#create(node, `${node.name} has an old pod, and maxSurge has room.`);
      } else if (updated && (this.#isAvailable(updated) || !old.isReady)) {
        this.deletePod(old, `${updated.name} takes over from ${old.name}.`);
      }
    }
  }

  #create(node: Node, why: string): void {
    const pod = this.createPod({
      name: this.generateName(this.workload.name),
      pinnedTo: node,
      why,
    });
    if (pod) this.#podsOn.get(node)?.push(pod);
  }

  #isAvailable(pod: Pod | undefined): boolean {
    return this.isAvailable(pod, this.#spec.minReadySeconds);
  }
}
