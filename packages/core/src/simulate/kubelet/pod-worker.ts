import type { Task, Timer } from "../clock.ts";
import type { PodContext } from "../pod-context.ts";
import type { Runtime } from "./runtime.ts";

export type Stage = "running" | "terminating" | "terminated" | "finished";

/** What the worker knew when it took up a sync. Later news waits for the next one. */
export interface PodUpdate {
  stage: Stage;
  deletionGraceSeconds: number | undefined;
}

export type SyncOutcome = { nextStage: Stage } | { requeueAt: number };

/** Models `podWorkers` for one pod: syncs never overlap, and requests that pile up become one. */
export class PodWorker {
  readonly #context: PodContext;
  readonly #runtime: Runtime;
  readonly #sync: (update: PodUpdate) => Task<SyncOutcome>;
  #update: PodUpdate = { stage: "running", deletionGraceSeconds: undefined };
  #isRequested = false;
  #isBusy = false;
  #lastSyncEndedAt: number | undefined;
  #requeue: Timer | undefined;

  constructor(
    context: PodContext,
    runtime: Runtime,
    sync: (update: PodUpdate) => Task<SyncOutcome>,
  ) {
    this.#context = context;
    this.#runtime = runtime;
    this.#sync = sync;
  }

  get stage(): Stage {
    return this.#update.stage;
  }

  requestSync(): void {
    this.#isRequested = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#context.clock.spawn(this.#work());
  }

  /** A sync under way is not interrupted, be it in a hook or in a kill. */
  requestTermination(graceSeconds: number): void {
    const stage = this.stage === "running" ? "terminating" : this.stage;
    this.#update = { stage, deletionGraceSeconds: Math.max(1, graceSeconds) };
    this.requestSync();
  }

  *#work(): Task {
    const { clock } = this.#context;
    while (this.#isRequested && this.stage !== "finished") {
      this.#isRequested = false;
      this.#requeue?.cancel();
      const update = this.#update;
      if (this.#lastSyncEndedAt !== undefined) {
        yield* this.#runtime.waitForCacheNewerThan(this.#lastSyncEndedAt);
      }
      const outcome = yield* this.#sync(update);
      this.#lastSyncEndedAt = clock.now;
      if ("requeueAt" in outcome) {
        this.#requeue = clock.at(outcome.requeueAt, () => this.requestSync());
      } else {
        this.#update = { ...this.#update, stage: outcome.nextStage };
        this.#isRequested = true;
      }
    }
    this.#isBusy = false;
  }
}
