import { InputError } from "../input-error.ts";
import { LIMITS } from "../limits.ts";

/** Gathers faults, but stops at the limit: each costs a sentence, and 3 characters can make one. */
export function withinFaultLimit<Fault>(faults: Iterable<Fault>): Fault[] {
  const gathered: Fault[] = [];
  for (const fault of faults) checkFaultCount(gathered.push(fault));
  return gathered;
}

export function checkFaultCount(count: number): void {
  if (count <= LIMITS.faults) return;
  throw new InputError(
    "limit-exceeded",
    `The manifest has more than the limit of ${LIMITS.faults} faults.`,
  );
}
