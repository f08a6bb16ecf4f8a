import type { ContainerStatus, Phase } from "../../kubernetes/pod-status.ts";
import type { PodContext } from "../pod-context.ts";
import type { ContainerPlan, Role } from "../process/container-plan.ts";
import { RESTARTING_ALL } from "./container-status.ts";
import { restartsAfter } from "./restart-policy.ts";

export interface Reported {
  container: ContainerPlan;
  status: ContainerStatus;
}

const lastExit = ({ status: { state, lastState } }: Reported) =>
  state.running ? undefined : (state.terminated ?? lastState?.terminated);
const isRunning = ({ status }: Reported) => status.state.running !== undefined;
const hasNeverRun = (each: Reported) => !isRunning(each) && !lastExit(each);

/** Models `getPhase`. `isStopped`: the kubelet has stopped the pod for good. */
export function podPhase({ pod, release }: PodContext, all: Reported[], isStopped: boolean): Phase {
  const withRole = (role: Role) => all.filter(({ container }) => container.role === role);
  const [inits, sidecars, apps] = [withRole("init"), withRole("sidecar"), withRole("app")];
  function willRestart(each: Reported): boolean {
    const { reason, exitCode = 0 } = lastExit(each) ?? {};
    return reason === RESTARTING_ALL || restartsAfter(pod.spec, each.container, exitCode);
  }

  if (inits.some((init) => lastExit(init)?.exitCode && !willRestart(init))) return "Failed";
  if (!inits.every(lastExit) || [...sidecars, ...apps].some(hasNeverRun)) return "Pending";
  // A sidecar is judged before the probes have called it started, so only an app can show that init is over.
  const looksUninitialized =
    sidecars.some(isRunning) && apps.every(({ status }) => status.state.waiting);
  const areAppsRemoved = apps.every(({ status }) => !status.containerID);
  if (looksUninitialized && (release.kubelet.sidecarTurnsLoopPending || areAppsRemoved))
    return "Pending";
  if ([...sidecars, ...apps].some(isRunning)) return "Running";

  // A sidecar's exit code never counts.
  if (apps.some(willRestart) && !(isStopped && release.kubelet.endsStoppedPod)) return "Running";
  return apps.every(({ status }) => status.state.terminated?.exitCode === 0)
    ? "Succeeded"
    : "Failed";
}
