import type { Behavior } from "../../scenario/behavior.ts";
import { formatMs } from "../../text.ts";
import type { Pod } from "../pod.ts";
import { Controller } from "./controller.ts";

export const ON_DELETE = "with OnDelete, a pod gets it only when someone deletes the pod";

/** A controller that replaces its pods when its template changes. */
export abstract class RollingController extends Controller {
  #rolloutBeganAt: number | undefined;

  /** How it will go about a rollout, as a clause. */
  protected abstract describeStrategy(): string;

  rollOut(behavior: Behavior | undefined): void {
    this.addRevision(behavior);
    this.#rolloutBeganAt = this.cluster.clock.now;
    const why = `${this.reference} gets a new template (revision ${this.template.revision}): ${this.describeStrategy()}.`;
    this.record({ kind: "action", do: "rollout", object: this.reference, why });
    this.queue.add();
  }

  /** For a controller whose pods have a place each: an ended one has to go before another comes. */
  protected isSpent({ api, isTerminal }: Pod): boolean {
    const { replacesSucceededPods } = this.cluster.release.cluster;
    return !api.deletion && (replacesSucceededPods ? isTerminal : api.status.phase === "Failed");
  }

  /** The moment at which `kubectl rollout status` returns. */
  protected completeRollout(): void {
    if (this.#rolloutBeganAt === undefined) return;
    const took = formatMs(this.cluster.clock.now - this.#rolloutBeganAt);
    this.#rolloutBeganAt = undefined;
    const isLingering = [...this.pods].some((pod) => pod.isAlive && !pod.isActive);
    const why = `The rollout is complete after ${took}${isLingering ? ", though old pods are still stopping" : ""}.`;
    this.record({ kind: "rolloutComplete", revision: this.template.revision, why });
  }
}
