import { InputError } from "../input-error.ts";
import { LIMITS } from "../limits.ts";

/** What one request may still spend, over all its pods. */
export class Budget {
  readonly #left: Record<"entries" | "steps", number> = {
    entries: LIMITS.entries,
    steps: LIMITS.steps,
  };

  spend(what: "entries" | "steps", amount = 1): void {
    this.#left[what] -= amount;
    if (this.#left[what] >= 0) return;
    throw new InputError(
      "limit-exceeded",
      `The simulation needs more than the limit of ${LIMITS[what]} ${what}. Set an earlier "until", or choose one workload.`,
    );
  }
}
