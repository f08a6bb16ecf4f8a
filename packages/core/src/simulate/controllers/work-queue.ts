import type { Clock, Timer } from "../clock.ts";
import { LATENCIES } from "../latencies.ts";

/** Models client-go's work queue for one object: requests that pile up become one sync. */
export class WorkQueue {
  readonly #clock: Clock;
  readonly #sync: () => void;
  #soon: Timer | undefined;
  #later: Timer | undefined;

  constructor(clock: Clock, sync: () => void) {
    this.#clock = clock;
    this.#sync = sync;
  }

  add(): void {
    this.#soon ??= this.#clock.after(LATENCIES.controller, () => {
      this.#soon = undefined;
      this.#sync();
    });
  }

  /** Only the earliest of the delayed requests is kept. */
  addAt(at: number): void {
    if (at >= this.dueAt) return;
    this.#later?.cancel();
    this.#later = this.#clock.at(at, () => {
      this.#later = undefined;
      this.add();
    });
  }

  get dueAt(): number {
    return this.#later?.at ?? Infinity;
  }

  cancelDelayed(): void {
    this.#later?.cancel();
    this.#later = undefined;
  }
}
