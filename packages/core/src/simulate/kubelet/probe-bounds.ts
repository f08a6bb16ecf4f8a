import type { Probe } from "../../kubernetes/objects.ts";

// Loose bounds on what a probe worker does, to tell which cases are worth simulating.

/** From the moment that attempts begin to fail, to the verdict. */
export function verdictBounds({ failureThreshold, periodSeconds, timeoutSeconds }: Probe) {
  return {
    leastSeconds: (failureThreshold - 1) * periodSeconds,
    mostSeconds: failureThreshold * Math.max(periodSeconds, timeoutSeconds) + timeoutSeconds,
  };
}

/** No container is killed sooner after its start. The delay counts from a truncated time. */
export const soonestKillSeconds = (probe: Probe): number =>
  Math.max(0, probe.initialDelaySeconds - 1) + verdictBounds(probe).leastSeconds;

/** Once its container is up, the probe has passed within this. */
export const slowestPassSeconds = (probe: Probe): number =>
  probe.initialDelaySeconds +
  (probe.successThreshold + 1) * Math.max(probe.periodSeconds, probe.timeoutSeconds);
