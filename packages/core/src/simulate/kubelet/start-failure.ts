import type { PodContext } from "../pod-context.ts";

/** Why a container was not started. The next sync publishes `reason` as its waiting reason. */
export interface StartFailure {
  reason: string;
  /** Before this time, trying again changes nothing. */
  retryAt: number;
  backOffSeconds?: number;
}

type FailureEvent = { reason: string; message: string; type?: "Normal" };

export function reportFailure(
  context: PodContext,
  container: string,
  failure: StartFailure,
  why: string,
  events: FailureEvent[],
): StartFailure {
  const { reason, backOffSeconds } = failure;
  context.record({
    kind: "waiting",
    container,
    reason,
    ...(backOffSeconds && { backOffSeconds }),
    why,
  });
  for (const event of events) context.event({ container, ...event, why });
  return failure;
}

export const failedEvent = (error: string): FailureEvent => ({
  reason: "Failed",
  message: `Error: ${error}`,
});

export const isSameFailure = (a: StartFailure | undefined, b: StartFailure | undefined): boolean =>
  a?.reason === b?.reason && a?.retryAt === b?.retryAt;
