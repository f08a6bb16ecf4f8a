import type { DeploymentSpec } from "../../kubernetes/controller-specs.ts";
import { counted, fillIn, formatSeconds } from "../../text.ts";
import type { Timer } from "../clock.ts";
import type { Cluster } from "../cluster.ts";
import type { Pod } from "../pod.ts";
import type { TemplatePlan } from "../pod-plan.ts";
import {
  decideScaling,
  type ReplicaSetState,
  rolloutBounds,
  type Scaling,
} from "./deployment-strategy.ts";
import { PodGroup } from "./pod-group.ts";
import { decideReplicas } from "./replica-set.ts";
import { RollingController } from "./rolling-controller.ts";

interface ReplicaSet extends ReplicaSetState {
  name: string;
  template: TemplatePlan;
  pods: PodGroup;
  wasScaled: boolean;
}

const NO_DEADLINE = 2 ** 31 - 1;
/** Each return to Ready counts as progress, so pods that flap put the deadline off for ever. */
const FLAPS_TO_GIVE_UP = 3;

/** Models the Deployment controller, and the ReplicaSet controller under it. */
export class DeploymentController extends RollingController {
  readonly desired: number;
  readonly #spec: DeploymentSpec;
  readonly #sets: ReplicaSet[] = [];
  /** Counts that rise with progress. */
  #progress: number[] = [];
  #completedRevision = 0;
  #deadline: Timer | undefined;
  #isFlapping = false;

  constructor(cluster: Cluster, template: TemplatePlan, spec: DeploymentSpec) {
    super(cluster, template);
    this.#spec = spec;
    this.desired = spec.replicas;
  }

  override get isWaitingForDeadline(): boolean {
    return this.#deadline !== undefined && !this.#isFlapping;
  }

  override ownerOf({ revision }: Pod): string {
    return `ReplicaSet/${this.#setName(revision)}`;
  }

  #setName(revision: number): string {
    return `${this.workload.name}-rev${revision}`;
  }

  override podChanged(pod: Pod): void {
    this.#sets.find(({ template }) => template.revision === pod.revision)?.pods.update(pod);
    this.#isFlapping ||= pod.timesReady > FLAPS_TO_GIVE_UP;
    super.podChanged(pod);
  }

  protected describeStrategy(): string {
    if (this.#spec.paused) return "it is paused, so nothing happens";
    if (this.#spec.strategy.type === "Recreate") return "all old pods go before a new one comes";
    const { surge, unavailable } = rolloutBounds(this.#spec);
    return `it may have ${counted(surge, "extra pod")}, and ${unavailable} unavailable`;
  }

  protected sync(): void {
    if (this.#spec.paused) {
      this.setCondition({
        type: "Progressing",
        status: "Unknown",
        reason: "DeploymentPaused",
        message: "Deployment is paused",
        why: "A paused Deployment makes no ReplicaSet, and so no pod.",
      });
      return;
    }
    const newest = this.#observe();
    const scalings = decideScaling(this.#spec, this.#sets.slice(0, -1), newest);
    for (const scaling of scalings) this.#scale(scaling);
    for (const set of this.#sets) this.#syncReplicaSet(set);
    if (scalings.length > 0) this.queue.add();
    this.#syncConditions(this.#observe());
  }

  /** Brings each ReplicaSet's counts up to date, and gives the newest. */
  #observe(): ReplicaSet {
    const { template } = this;
    let newest = this.#sets.at(-1);
    if (newest?.template !== template) {
      const name = this.#setName(template.revision);
      newest = {
        name,
        template,
        pods: new PodGroup(),
        replicas: 0,
        available: 0,
        alive: 0,
        wasScaled: false,
      };
      this.#sets.push(newest);
      this.#progress = [];
    }
    for (const set of this.#sets) {
      set.alive = set.pods.alive.size;
      set.available = set.pods.countAvailable((pod) =>
        this.isAvailable(pod, this.#spec.minReadySeconds),
      );
    }
    return newest;
  }

  #scale({ set, to, why }: Scaling<ReplicaSet>): void {
    const { scaledMessage, firstScaledMessage } = this.cluster.release.cluster;
    const values = {
      way: to > set.replicas ? "up" : "down",
      name: set.name,
      from: set.replicas,
      to,
    };
    const message = fillIn(set.wasScaled ? scaledMessage : firstScaledMessage, values);
    this.event("Normal", "ScalingReplicaSet", message, why);
    Object.assign(set, { replicas: to, wasScaled: true });
  }

  #syncReplicaSet(set: ReplicaSet): void {
    const object = `ReplicaSet/${set.name}`;
    const { create, delete: surplus, why } = decideReplicas(object, set.replicas, set.pods.active);
    if (surplus.length > 0) this.spendOn(set.pods.active.size);
    for (const pod of surplus) this.deletePod(pod, why, { object });
    for (let i = 0; i < create; i++) {
      this.createPod({
        name: this.generateName(set.name),
        template: set.template,
        object,
        why,
      });
    }
  }

  #syncConditions(newest: ReplicaSet): void {
    const { replicas } = this.#spec;
    const available = this.#sets.reduce((sum, set) => sum + set.available, 0);
    const updated = newest.pods.active.size;
    const old = this.group.active.size - updated;

    const floor = replicas - rolloutBounds(this.#spec).unavailable;
    const isAvailable = available >= floor;
    this.setCondition({
      type: "Available",
      status: isAvailable ? "True" : "False",
      reason: `MinimumReplicas${isAvailable ? "Available" : "Unavailable"}`,
      message: `Deployment ${isAvailable ? "has" : "does not have"} minimum availability.`,
      why: `${this.reference} has ${counted(available, "available pod")}, and needs ${floor}.`,
    });

    // Once a revision is complete, nothing that its pods do brings the deadline back.
    if (this.#completedRevision === newest.template.revision) return;
    const progressing = (status: "True" | "False", reason: string, does: string, why: string) =>
      this.setCondition({
        type: "Progressing",
        status,
        reason,
        message: `ReplicaSet "${newest.name}" ${does}.`,
        why,
      });
    const before = this.#progress;
    this.#progress = [updated, -old, this.group.ready.size, available];
    const isComplete = updated === replicas && old === 0 && available === replicas;
    if (!isComplete && this.#progress.every((count, i) => count <= (before[i] ?? -Infinity)))
      return;

    this.#deadline?.cancel();
    this.#deadline = undefined;
    if (isComplete) {
      this.#completedRevision = newest.template.revision;
      const why = "Every pod is of the newest revision, and available.";
      progressing("True", "NewReplicaSetAvailable", "has successfully progressed", why);
      this.completeRollout();
      return;
    }
    const seconds = this.#spec.progressDeadlineSeconds;
    progressing(
      "True",
      "ReplicaSetUpdated",
      "is progressing",
      "The progress deadline starts anew with each step.",
    );
    if (seconds === NO_DEADLINE) return;
    // The controller looks again one second after the deadline, which it counts in whole seconds.
    this.#deadline = this.cluster.clock.after(seconds * 1000 + 500, () => {
      this.#deadline = undefined;
      const why = `Nothing has progressed for ${formatSeconds(seconds)}; that only sets a condition, and rolls nothing back.`;
      progressing("False", "ProgressDeadlineExceeded", "has timed out progressing", why);
    });
  }
}
