import type { ContainerStatus, Phase, PodStatus } from "../../kubernetes/pod-status.ts";
import type { PodPlan } from "../pod-plan.ts";

type Statuses = Pick<PodStatus, "initContainerStatuses" | "containerStatuses">;

const lastExit = ({ state, lastState }: ContainerStatus) =>
  state.running ? undefined : (state.terminated ?? lastState?.terminated);
const hasNeverRun = (status: ContainerStatus) => !status.state.running && !lastExit(status);

/** Models `getPhase`. `isStopped`: the kubelet has stopped the pod for good. */
export function podPhase(pod: PodPlan, statuses: Statuses, isStopped: boolean): Phase {
  const { restartPolicy } = pod.spec;
  const apps = statuses.containerStatuses;
  const withRole = (role: string) =>
    statuses.initContainerStatuses.filter((_, i) => pod.initContainers[i]?.role === role);
  const [inits, sidecars] = [withRole("init"), withRole("sidecar")];

  if (restartPolicy === "Never" && inits.some((init) => lastExit(init)?.exitCode)) return "Failed";
  if (!inits.every(lastExit) || [...sidecars, ...apps].some(hasNeverRun)) return "Pending";
  if ([...sidecars, ...apps].some(({ state }) => state.running)) return "Running";

  // A sidecar's exit code never counts.
  const allSucceeded = apps.every(({ state }) => state.terminated?.exitCode === 0);
  const willRestart =
    restartPolicy === "Always" || (restartPolicy === "OnFailure" && !allSucceeded);
  if (willRestart && !isStopped) return "Running";
  return allSucceeded ? "Succeeded" : "Failed";
}
