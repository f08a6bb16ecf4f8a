import { counted } from "../../text.ts";
import type { Clock } from "../clock.ts";
import type { Pod } from "../pod.ts";
import type { EntryOf } from "../result.ts";
import type { Controller } from "./controller.ts";

/** Keeps count of a workload's ready and alive pods, with one entry for each instant of change. */
export class PodCounts {
  readonly #owner: Controller;
  readonly #clock: Clock;
  readonly #ready = new Set<Pod>();
  readonly #alive = new Set<Pod>();
  #last: Omit<EntryOf<"replicas">, "workload"> | undefined;

  constructor(owner: Controller, clock: Clock) {
    this.#owner = owner;
    this.#clock = clock;
  }

  get ready(): number {
    return this.#ready.size;
  }

  get alivePods(): Pod[] {
    return [...this.#alive];
  }

  update(pod: Pod): void {
    this.#ready[pod.isReady ? "add" : "delete"](pod);
    this.#alive[pod.isAlive ? "add" : "delete"](pod);
    const { controller, source } = this.#owner.workload;
    const [ready, alive] = [this.#ready.size, this.#alive.size];
    if (controller.kind === "Pod" || (ready === this.#last?.ready && alive === this.#last.alive))
      return;

    const why = `${source.reference} has ${counted(alive, "pod")} alive, terminating ones included, and ${ready} ready.`;
    if (this.#last?.t === this.#clock.now / 1000) Object.assign(this.#last, { ready, alive, why });
    else this.#last = this.#owner.record({ kind: "replicas", ready, alive, why });
  }
}
