import { formatMs } from "../../text.ts";
import type { PodContext } from "../pod-context.ts";
import type { PodPlan } from "../pod-plan.ts";
import { readCommand } from "../process/command.ts";
import { findListener, probePort } from "../process/port.ts";
import type { Note } from "../result.ts";
import type { PodStory } from "../story.ts";
import { entriesOf } from "./entries.ts";
import { noteAt } from "./note.ts";

/** Outcomes that one timeline shows as certain, but that are a race on a real node. */
export const findCloseCalls = ({ context }: PodStory): Note[] => [
  ...closeStarts(context.pod),
  ...closeStops(context),
];

/**
 * A probe's ticker is not tied to the start of its container, so the kill of a slow starter falls
 * anywhere within one period.
 */
function closeStarts(pod: PodPlan): Note[] {
  return pod.containers.flatMap((container) => {
    const { name, spec, runs, path } = container;
    const kind = spec.startupProbe ? "startup" : "liveness";
    const probe = spec[`${kind}Probe`];
    const waitsForIt = probe?.exec
      ? readCommand(probe.exec.command).exitCode === undefined
      : probe && findListener(pod, container, probePort(probe))?.container === container;
    if (!probe || !waitsForIt) return [];
    const { initialDelaySeconds: delay, failureThreshold, periodSeconds } = probe;
    const latestMs = (delay + failureThreshold * periodSeconds) * 1000;
    // The delay counts from a start time that has lost its fraction of a second.
    const earliestMs = latestMs - (periodSeconds + Math.min(delay, 1)) * 1000;
    const run = runs.find(
      ({ readyAfterMs }) => readyAfterMs > earliestMs && readyAfterMs < latestMs,
    );
    if (!run) return [];
    const message = `A close call: ${name} needs ${formatMs(run.readyAfterMs)} to listen, and its ${kind} probe gives up between ${formatMs(earliestMs)} and ${formatMs(latestMs)} after a start. On a real node each start can go either way.`;
    return [noteAt(pod.workload.source, [...path, `${kind}Probe`], message)];
  });
}

function closeStops({ pod, timeline }: PodContext): Note[] {
  const sigterms = entriesOf(timeline, "sigterm");
  return pod.containers.flatMap(({ name, runs, path }) => {
    const tie = sigterms.find(
      ({ container, gracePeriodSeconds }) =>
        container === name &&
        runs.some(({ onSigterm }) => onSigterm.afterMs === gracePeriodSeconds * 1000),
    );
    if (!tie) return [];
    const message = `A close call: ${name} needs all of the ${tie.gracePeriodSeconds} s that it has after SIGTERM. On a real node SIGKILL can come first.`;
    return [noteAt(pod.workload.source, path, message)];
  });
}
