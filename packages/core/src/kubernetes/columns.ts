import { isSidecar, type PodSpec } from "./objects.ts";
import {
  type ContainerState,
  type ContainerStatus,
  hasCondition,
  isTerminal,
  type PodStatus,
} from "./pod-status.ts";

/** READY, STATUS and RESTARTS of `kubectl get pods`. */
export interface PodColumns {
  ready: string;
  status: string;
  restarts: number;
}

const restartsOf = (statuses: ContainerStatus[]) =>
  statuses.reduce((sum, status) => sum + status.restartCount, 0);

/** Models the API server's `printPod`. */
export function podColumns(spec: PodSpec, status: PodStatus, deleted: boolean): PodColumns {
  const sidecars = new Set(spec.initContainers.filter(isSidecar).map(({ name }) => name));
  const isStartedSidecar = ({ name, started, state }: ContainerStatus) =>
    sidecars.has(name) && started && state.terminated?.exitCode !== 0;

  // The printer reads init containers only as far as the first that is not through.
  const inits = status.initContainerStatuses;
  const holdUpIndex = inits.findIndex(
    (init) => init.state.terminated?.exitCode !== 0 && !isStartedSidecar(init),
  );
  const holdUp = inits[holdUpIndex];
  const initsRead = holdUp ? inits.slice(0, holdUpIndex + 1) : inits;

  const gated = status.conditions.some(({ reason }) => reason === "SchedulingGated");
  let text = gated ? "SchedulingGated" : status.reason || status.phase;
  let ready = initsRead.filter((init) => isStartedSidecar(init) && init.ready).length;
  let restarts = restartsOf(initsRead);

  if (holdUp) {
    const reason = reasonOf(holdUp.state);
    const progress = `${holdUpIndex}/${spec.initContainers.length}`;
    text = `Init:${reason && reason !== "PodInitializing" ? reason : progress}`;
  }
  if (!holdUp || hasCondition(status, "Initialized")) {
    const apps = status.containerStatuses;
    const readyApps = apps.filter((app) => app.ready && app.state.running).length;
    ready += readyApps;
    restarts = restartsOf([...initsRead.filter(({ name }) => sidecars.has(name)), ...apps]);
    text = apps.map((app) => reasonOf(app.state)).find(Boolean) ?? text;
    if (text === "Completed" && readyApps > 0) {
      text = hasCondition(status, "Ready") ? "Running" : "NotReady";
    }
  }
  if (deleted && status.reason === "NodeLost") text = "Unknown";
  else if (deleted && !isTerminal(status.phase)) text = "Terminating";

  return { ready: `${ready}/${spec.containers.length + sidecars.size}`, status: text, restarts };
}

function reasonOf({ waiting, terminated }: ContainerState): string | undefined {
  if (!terminated) return waiting?.reason || undefined;
  if (terminated.reason) return terminated.reason;
  return terminated.signal ? `Signal:${terminated.signal}` : `ExitCode:${terminated.exitCode}`;
}
