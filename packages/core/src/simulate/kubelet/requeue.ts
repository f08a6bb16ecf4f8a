import { type Jitter, LATENCIES } from "../latencies.ts";
import type { PodContext } from "../pod-context.ts";
import type { StartFailure } from "./start-failure.ts";

/** The worker's timer after a sync. Syncs that would change nothing are slept through. */
export interface Requeue {
  dueAt: number;
  intervalMs: number;
  usefulFrom: number;
}

/** Models `completeWork`. `failures` are this sync's. */
export function planRequeue(
  { clock, release, jitter }: PodContext,
  failures: StartFailure[],
  usefulFrom: number,
): Requeue {
  const after = (intervalMs: number) => ({ dueAt: clock.now + intervalMs, intervalMs, usefulFrom });
  const backOffs = failures.filter(({ reason }) => reason === "CrashLoopBackOff");
  if (backOffs.length > 0 && release.kubelet.requeuesWhenBackOffEnds) {
    const leftMs = Math.min(...backOffs.map(({ retryAt }) => retryAt)) - clock.now;
    const waitMs = Math.min(Math.max(leftMs, 0), LATENCIES.resyncInterval);
    // Each of these few syncs sets the wait for the next, so none can be slept through.
    const jitteredMs = Math.round(waitMs * jitter.requeueFactor) + jitter.requeueTick;
    return { ...after(jitteredMs), usefulFrom: clock.now };
  }
  return after(failures.length > 0 ? jitter.requeueAfterError : jitter.requeueAfterSuccess);
}

/** After a few jittered intervals the timer's phase is random: typically it is half of one late. */
export const firstUsefulSync = (
  { dueAt, intervalMs, usefulFrom }: Requeue,
  { tickLag = 0.5 }: Jitter,
): number => (usefulFrom <= dueAt ? dueAt : usefulFrom + intervalMs * tickLag);
