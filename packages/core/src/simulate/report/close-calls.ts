import { formatMs } from "../../text.ts";
import type { PodPlan } from "../pod-plan.ts";
import type { Note } from "../result.ts";
import { noteAt } from "./note.ts";

/**
 * A probe's ticker is not tied to the start of its container, so the kill of a slow starter falls
 * anywhere within one period. One timeline cannot show that, and must not hide it.
 */
export function closeCalls(pod: PodPlan): Note[] {
  return pod.containers.flatMap(({ name, spec, runs, path }) => {
    const kind = spec.startupProbe ? "startup" : "liveness";
    const probe = spec[`${kind}Probe`];
    if (!probe) return [];
    const latestMs =
      (probe.initialDelaySeconds + probe.failureThreshold * probe.periodSeconds) * 1000;
    const earliestMs = latestMs - probe.periodSeconds * 1000;
    const run = runs.find(
      ({ readyAfterMs }) => readyAfterMs > earliestMs && readyAfterMs < latestMs,
    );
    if (!run) return [];
    const message = `A close call: ${name} needs ${formatMs(run.readyAfterMs)} to listen, and its ${kind} probe gives up between ${formatMs(earliestMs)} and ${formatMs(latestMs)} after a start. On a real node each start can go either way.`;
    return [noteAt(pod.workload.source, [...path, `${kind}Probe`], message)];
  });
}
