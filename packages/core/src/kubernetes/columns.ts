import { isSidecar } from "./objects.ts";
import type { Release } from "./versions/release.ts";

/** READY, STATUS and RESTARTS of `kubectl get pods`. */
export interface PodColumns {
  ready: string;
  status: string;
  restarts: number;
}

// What the printer reads of a pod, be it simulated or pasted.

interface PodSpec {
  initContainers: readonly { name: string; restartPolicy?: string | undefined }[];
  containers: readonly unknown[];
}

interface ContainerState {
  waiting?: { reason?: string };
  running?: object;
  terminated?: { exitCode: number; reason?: string; signal?: number };
}

interface ContainerStatus {
  name: string;
  state: ContainerState;
  started: boolean;
  ready: boolean;
  restartCount: number;
}

interface PodStatus {
  phase: string;
  reason?: string;
  conditions: readonly { type: string; status: string; reason?: string }[];
  initContainerStatuses: ContainerStatus[];
  containerStatuses: ContainerStatus[];
}

const hasCondition = ({ conditions }: PodStatus, wanted: string) =>
  conditions.some(({ type, status }) => type === wanted && status === "True");

const restartsOf = (statuses: ContainerStatus[]) =>
  statuses.reduce((sum, status) => sum + status.restartCount, 0);

/** Models the API server's function of that name: the server's version decides, not kubectl's. */
export function printPod(
  spec: PodSpec,
  status: PodStatus,
  isDeleted: boolean,
  { apiServer }: Release,
): PodColumns {
  const counted = apiServer.printsSidecars ? spec.initContainers.filter(isSidecar) : [];
  const sidecars = new Set(counted.map(({ name }) => name));
  const isStartedSidecar = ({ name, started, state }: ContainerStatus) =>
    sidecars.has(name) && started && state.terminated?.exitCode !== 0;

  // The printer reads init containers only as far as the first that is not through.
  const inits = status.initContainerStatuses;
  const holdUpIndex = inits.findIndex(
    (init) => init.state.terminated?.exitCode !== 0 && !isStartedSidecar(init),
  );
  const holdUp = inits[holdUpIndex];
  const initsRead = holdUp ? inits.slice(0, holdUpIndex + 1) : inits;

  const isGated = status.conditions.some(
    ({ type, reason }) => type === "PodScheduled" && reason === "SchedulingGated",
  );
  let text =
    isGated && apiServer.printsSchedulingGated ? "SchedulingGated" : status.reason || status.phase;
  let ready = initsRead.filter((init) => isStartedSidecar(init) && init.ready).length;
  let restarts = restartsOf(initsRead);

  if (holdUp) {
    const reason = reasonOf(holdUp.state);
    const isTelling = reason && (holdUp.state.terminated || reason !== "PodInitializing");
    const progress = `${holdUpIndex}/${spec.initContainers.length}`;
    text = `Init:${isTelling ? reason : progress}`;
  }
  if (!holdUp || (apiServer.printsSidecars && hasCondition(status, "Initialized"))) {
    const apps = status.containerStatuses;
    const readyApps = apps.filter(
      (app) => app.ready && app.state.running && !reasonOf(app.state),
    ).length;
    ready += readyApps;
    restarts = restartsOf([...initsRead.filter(({ name }) => sidecars.has(name)), ...apps]);
    text = apps.map((app) => reasonOf(app.state)).find(Boolean) ?? text;
    if (text === "Completed") text = inPlaceOfCompleted(status, readyApps > 0, apiServer);
  }
  const staysFinished =
    apiServer.printsFinishedOverTerminating && ["Succeeded", "Failed"].includes(status.phase);
  if (isDeleted && status.reason === "NodeLost") text = "Unknown";
  else if (isDeleted && !staysFinished) text = "Terminating";

  return { ready: `${ready}/${spec.containers.length + sidecars.size}`, status: text, restarts };
}

/** One container has completed, which may not be the story of the whole pod. */
function inPlaceOfCompleted(
  status: PodStatus,
  hasReadyApp: boolean,
  apiServer: Release["apiServer"],
): string {
  if (hasReadyApp && (hasCondition(status, "Ready") || !apiServer.printsNotReady)) return "Running";
  const failed = status.containerStatuses.find(({ state }) => state.terminated?.exitCode);
  const failure = apiServer.printsFailureOverCompleted && failed && reasonOf(failed.state);
  return failure || (hasReadyApp ? "NotReady" : "Completed");
}

function reasonOf({ waiting, terminated }: ContainerState): string | undefined {
  if (!terminated) return waiting?.reason || undefined;
  if (terminated.reason) return terminated.reason;
  return terminated.signal ? `Signal:${terminated.signal}` : `ExitCode:${terminated.exitCode}`;
}
