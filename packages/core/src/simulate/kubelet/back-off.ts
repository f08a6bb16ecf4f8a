import { toMs } from "../../scenario/duration.ts";
import type { PodContext } from "../pod-context.ts";

export interface BackOffCurve {
  initialMs: number;
  capMs: number;
  /** How long after its last step the back-off is forgotten. */
  resetAfterMs: number;
}

export const DEFAULT_CURVE: BackOffCurve = {
  initialMs: 10_000,
  capMs: 300_000,
  resetAfterMs: 600_000,
};

const REDUCED_CURVE: BackOffCurve = { ...DEFAULT_CURVE, initialMs: 1000, capMs: 60_000 };

/** Models `newCrashLoopBackOff`. */
export function crashCurve({ release, nodeSettings }: PodContext): BackOffCurve {
  const { gates } = release;
  const curve = gates.ReduceDefaultCrashLoopBackOffDecay ? REDUCED_CURVE : DEFAULT_CURVE;
  if (!gates.KubeletCrashLoopBackOffMax) return curve;
  // Even its default replaces the reduced cap.
  const seconds = nodeSettings.crashLoopBackOff?.maxContainerRestartPeriod;
  const capMs = seconds === undefined ? DEFAULT_CURVE.capMs : toMs(seconds);
  return { ...curve, initialMs: Math.min(curve.initialMs, capMs), capMs };
}

/** Models client-go's `Backoff`: a delay for each key that doubles with every step. */
export class BackOff {
  readonly #curve: BackOffCurve;
  readonly #steps = new Map<string, { delayMs: number; forgottenAt: number }>();

  constructor(curve: BackOffCurve) {
    this.#curve = curve;
  }

  /** The wait that holds now, counted from `since`; undefined if there is none, or it is over. */
  waitFrom(
    key: string,
    since: number,
    now: number,
  ): { delayMs: number; endsAt: number } | undefined {
    const step = this.#steps.get(key);
    if (!step) return undefined;
    // Housekeeping forgets an old step even while its wait is running.
    const endsAt = Math.min(since + step.delayMs, step.forgottenAt);
    return now < endsAt ? { delayMs: step.delayMs, endsAt } : undefined;
  }

  step(key: string, now: number): void {
    const { initialMs, capMs, resetAfterMs } = this.#curve;
    const last = this.#steps.get(key);
    const delayMs = last && now < last.forgottenAt ? Math.min(last.delayMs * 2, capMs) : initialMs;
    this.#steps.set(key, { delayMs, forgottenAt: now + resetAfterMs });
  }
}
