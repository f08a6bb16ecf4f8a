import type { ContainerState, ContainerStatus, PodStatus } from "../../kubernetes/pod-status.ts";
import type { PodContext } from "../pod-context.ts";
import type { ContainerPlan } from "../process/container-plan.ts";
import type { Exit, Process } from "../process/process.ts";
import { shouldStart } from "./pod-actions.ts";
import { policyRestarts } from "./restart-policy.ts";
import { type RuntimeSnapshot, runningIn, type SeenContainer } from "./runtime.ts";
import type { StartFailure } from "./start-failure.ts";

export interface StatusInputs {
  snapshot: RuntimeSnapshot;
  failures: ReadonlyMap<string, StartFailure>;
  probes: { showsStarted(process: Process): boolean; isReady(process: Process): boolean };
  isDeleted: boolean;
}

const terminated = ({ at, ...exit }: Exit): ContainerState => ({
  terminated: { ...exit, finishedAt: at },
});

export const RESTARTING_ALL = "RestartingAllContainers";

/** The kubelet's last word on a container, which is all that it has once the container is removed. */
export interface Memory {
  status: ContainerStatus | undefined;
  isRestartingAll: boolean;
}

/** Models `convertToAPIContainerStatuses` and the probe manager's `UpdatePodStatus`. */
export function containerStatus(
  context: PodContext,
  container: ContainerPlan,
  inputs: StatusInputs,
  memory: Memory,
): ContainerStatus {
  const { name, role } = container;
  const { snapshot, failures, probes, isDeleted } = inputs;
  const seen = snapshot.containers.get(name);
  const running = runningIn(snapshot, container);
  const started = running !== undefined && probes.showsStarted(running);
  const mayBeReady =
    running !== undefined && (started || !context.release.kubelet.readyNeedsStarted);

  const status: ContainerStatus = {
    name,
    ...(seen ? stateOfRun(seen, memory) : stateWithNoRun(context, memory)),
    started,
    ready: role === "init" ? seen?.exit?.exitCode === 0 : mayBeReady && probes.isReady(running),
  };
  const failure = failures.get(name);
  if (failure && !isDeleted && showsFailure(context, container, seen)) {
    if (seen?.exit) status.lastState = status.state;
    status.state = { waiting: { reason: failure.reason } };
  }
  return status;
}

type RunState = Pick<ContainerStatus, "containerID" | "state" | "lastState" | "restartCount">;

function stateOfRun({ process, exit, previousExit }: SeenContainer, memory: Memory): RunState {
  const lastState = previousExit ? terminated(previousExit) : memory.status?.lastState;
  return {
    containerID: process.id,
    state: exit ? terminated(exit) : { running: { startedAt: process.startedAt } },
    ...(lastState && { lastState }),
    restartCount: process.restartCount,
  };
}

function stateWithNoRun({ pod }: PodContext, { status, isRestartingAll }: Memory): RunState {
  const { state, lastState, restartCount = 0 } = status ?? {};
  if (state && !state.waiting && isRestartingAll) {
    return {
      state: { waiting: { reason: RESTARTING_ALL } },
      lastState: { terminated: { exitCode: 137, reason: RESTARTING_ALL } },
      restartCount: restartCount + 1,
    };
  }
  const reason = pod.initContainers.length > 0 ? "PodInitializing" : "ContainerCreating";
  return {
    state: state?.terminated ? state : { waiting: { reason } },
    ...(lastState && { lastState }),
    restartCount,
  };
}

/**
 * A failed start shows only while another is called for, and never on an entry of initContainers
 * that exited 0. So a sidecar can be in back-off with no sign of it.
 */
function showsFailure(
  { pod, release }: PodContext,
  { role }: ContainerPlan,
  seen: SeenContainer | undefined,
): boolean {
  if (!seen?.exit || role === "app") return shouldStart(pod.spec, seen);
  if (seen.exit.exitCode === 0) return false;
  // Without restart rules, even a sidecar is judged by the pod's policy here.
  return release.gates.ContainerRestartRules
    ? shouldStart(pod.spec, seen)
    : policyRestarts(pod.spec.restartPolicy, seen.exit.exitCode);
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
  const { closedContainers } = release.kubelet;
  if (closedContainers === "none") return status;
  const lastInit = beforeStop.initContainerStatuses.at(-1);
  const isLastInitThrough =
    pod.initContainers.at(-1)?.role === "sidecar" ? lastInit?.started : (lastInit?.ready ?? true);
  const wasInitialized = isLastInitThrough || beforeStop.containerStatuses.some(hasRun);
  const initsReached = Math.max(0, status.initContainerStatuses.findLastIndex(hasRun));
  const close = (container: ContainerStatus, wasDue: boolean) =>
    (wasDue || closedContainers === "all") && !container.state.terminated
      ? { ...container, state: LOST }
      : container;

  return {
    ...status,
    ...(release.kubelet.endsStoppedPod && status.phase !== "Succeeded" && { phase: "Failed" }),
    initContainerStatuses: status.initContainerStatuses.map((init, i) =>
      close(init, i <= initsReached),
    ),
    containerStatuses: status.containerStatuses.map((app) => close(app, wasInitialized)),
  };
}
