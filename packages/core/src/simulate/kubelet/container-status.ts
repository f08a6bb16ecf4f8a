import type { ContainerState, ContainerStatus, PodStatus } from "../../kubernetes/pod-status.ts";
import type { PodContext } from "../pod-context.ts";
import type { ContainerPlan } from "../process/container-plan.ts";
import type { Exit, Process } from "../process/process.ts";
import { shouldStart } from "./pod-actions.ts";
import type { RuntimeSnapshot } from "./runtime.ts";
import type { StartFailure } from "./start-failure.ts";

export interface StatusInputs {
  snapshot: RuntimeSnapshot;
  failures: ReadonlyMap<string, StartFailure>;
  probes: { hasStarted(process: Process): boolean; isReady(process: Process): boolean };
  isDeleted: boolean;
}

const terminated = ({ at, ...exit }: Exit): ContainerState => ({
  terminated: { ...exit, finishedAt: at },
});

/** Models `convertToAPIContainerStatuses` and the probe manager's `UpdatePodStatus`. */
export function containerStatus(
  { pod }: PodContext,
  { name, role }: ContainerPlan,
  inputs: StatusInputs,
): ContainerStatus {
  const { snapshot, failures, probes, isDeleted } = inputs;
  const seen = snapshot.containers.get(name);
  const running = seen && !seen.exit ? seen.process : undefined;
  const hasSucceeded = seen?.exit?.exitCode === 0;
  const started = running !== undefined && probes.hasStarted(running);

  const status: ContainerStatus = {
    name,
    state: {
      waiting: { reason: pod.initContainers.length > 0 ? "PodInitializing" : "ContainerCreating" },
    },
    started,
    ready: role === "init" ? hasSucceeded : started && probes.isReady(running),
    restartCount: seen?.process.restartCount ?? 0,
  };
  if (seen) {
    status.containerID = seen.process.id;
    status.state = seen.exit
      ? terminated(seen.exit)
      : { running: { startedAt: seen.process.startedAt } };
    if (seen.previousExit) status.lastState = terminated(seen.previousExit);
  }

  // A failed start shows only while the pod's own policy calls for another, and never on an entry
  // of initContainers that exited 0. So a sidecar can be in back-off with no sign of it.
  const failure = failures.get(name);
  const isDue = !isDeleted && shouldStart(pod.spec, seen) && !(role !== "app" && hasSucceeded);
  if (failure && isDue) {
    if (seen?.exit) status.lastState = status.state;
    const { reason, message } = failure;
    status.state = { waiting: { reason, ...(message && { message }) } };
  }
  return status;
}

const LOST: ContainerState = { terminated: { exitCode: 137, reason: "ContainerStatusUnknown" } };

const hasRun = ({ state, lastState }: ContainerStatus) => !state.waiting || lastState !== undefined;

/**
 * Models `TerminatePod`: whatever should have run by now and has no exit is given one. How far the
 * pod had come is judged from its status before it was stopped.
 */
export function closeStatus(
  { pod, release }: PodContext,
  status: PodStatus,
  beforeStop: PodStatus,
): PodStatus {
  if (!release.kubelet.closesWaitingContainers) return status;
  const lastInit = beforeStop.initContainerStatuses.at(-1);
  const isLastInitThrough =
    pod.initContainers.at(-1)?.role === "sidecar" ? lastInit?.started : (lastInit?.ready ?? true);
  const wasInitialized = isLastInitThrough || beforeStop.containerStatuses.some(hasRun);
  const initsReached = Math.max(0, status.initContainerStatuses.findLastIndex(hasRun));
  const close = (container: ContainerStatus, wasDue: boolean) =>
    wasDue && !container.state.terminated ? { ...container, state: LOST } : container;

  return {
    ...status,
    ...(release.kubelet.endsStoppedPod && status.phase !== "Succeeded" && { phase: "Failed" }),
    initContainerStatuses: status.initContainerStatuses.map((init, i) =>
      close(init, i <= initsReached),
    ),
    containerStatuses: status.containerStatuses.map((app) => close(app, wasInitialized)),
  };
}
