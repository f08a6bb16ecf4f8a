import type { Probe } from "../../kubernetes/objects.ts";
import type { Task } from "../clock.ts";
import type { PodContext } from "../pod-context.ts";
import { type ProbeHandler, type ProbeOutcome, probeError } from "../process/probe-handler.ts";
import type { Process } from "../process/process.ts";

/** Makes one attempt, and waits for its answer. Models `prober.probe`. */
export function* runProbe(
  { clock, release }: PodContext,
  probe: Probe,
  handler: ProbeHandler,
  process: Process | undefined,
  isPodStopping: boolean,
): Task<ProbeOutcome> {
  if (probe.exec && isPodStopping && release.kubelet.cancelsExecProbesOnStop) {
    return probeError(
      "rpc error: code = Canceled desc = context canceled",
      `${release.version} cancels the exec probes of a pod that is stopping`,
    );
  }
  const outcome = handler.attempt(process, clock.now);
  if (outcome.takesMs === 0) return outcome;
  if (!process || process.exit || !(probe.exec || process.isListeningAt(clock.now))) {
    yield outcome.takesMs;
    return outcome;
  }
  // An answer that is on its way is lost with the process that was to give it.
  if (!(yield* clock.waitFor([process.exited], outcome.takesMs))) return outcome;
  return { ...outcome, result: "failure", cause: `${process.container.name} exited meanwhile` };
}
