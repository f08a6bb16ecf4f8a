import { findContainerStatus, hasCondition } from "../kubernetes/pod-status.ts";
import { toMs } from "../scenario/duration.ts";
import { shouldStart } from "./kubelet/pod-actions.ts";
import type { Pod } from "./pod.ts";
import type { ContainerPlan } from "./process/container-plan.ts";
import type { PodResult } from "./result.ts";

export type Ending = PodResult["ending"];

/** Runs past the last stated behavior that it takes to show a loop and its growing back-off. */
const RUNS_TO_SHOW_A_LOOP = 3;
/** For a loop whose back-off never shows in STATUS. */
const RUNS_TO_SHOW_A_QUIET_LOOP = 5;
const RUNS_TO_GIVE_UP = 24;
/** A Ready pod with nothing due for this long has settled, even if it runs `sleep 3600`. */
const QUIET_MS = 600_000;

/** How the pod's story ends if it is left now; undefined while there is more to tell. */
export function podEnding(pod: Pod, horizonMs: number): Ending | undefined {
  const { api, kubelet } = pod;
  const { clock, pod: plan } = pod.context;
  const { nextAt } = clock;
  if (pod.awaitsTaintEviction && pod.isActive) return undefined;
  if (!pod.node && pod.isActive && pod.mayFindNodeAt > clock.now) return undefined;
  if (nextAt === Infinity) return api.isRemoved ? "removed" : "steady";
  const hasEndInSight = plan.spec.activeDeadlineSeconds !== undefined;
  if (hasEndInSight || api.deletion || kubelet.worker.stage !== "running") return undefined;

  const quietMs = Math.max(QUIET_MS, longestStatedMs(plan.containers));
  const runsRepeated = (container: ContainerPlan) =>
    kubelet.starter.attemptsOf(container) - container.runs.length;

  function isAtRest(container: ContainerPlan): boolean {
    const seen = kubelet.runtime.inspectContainer(container.name);
    if (seen && !seen.exit) {
      return seen.process.nextActsAt - clock.now > quietMs && kubelet.probes.areAsleep(container);
    }
    const failure = kubelet.starter.failures.get(container.name);
    if (failure) return failure.retryAt === Infinity;
    if (!seen || (container.role === "init" && seen.exit?.exitCode === 0)) return true;
    return container.role !== "sidecar" && !shouldStart(plan.spec, seen);
  }

  /** A loop is best left while its back-off shows or its process runs, not halfway through a start. */
  function isLoopShown(container: ContainerPlan): boolean {
    const isHeldBack = (kubelet.starter.failures.get(container.name)?.retryAt ?? 0) > clock.now;
    const showsIt = findContainerStatus(
      api.status,
      container.name,
    )?.state.waiting?.reason?.endsWith("BackOff");
    const repeats = runsRepeated(container);
    if (repeats < RUNS_TO_SHOW_A_LOOP) return false;
    if (isHeldBack && showsIt) return true;
    const isRunning = kubelet.runtime.isRunning(container.name);
    return (
      (repeats > RUNS_TO_SHOW_A_LOOP && nextAt > horizonMs) ||
      (repeats >= RUNS_TO_SHOW_A_QUIET_LOOP && (isHeldBack || isRunning))
    );
  }

  const isServing = plan.spec.restartPolicy === "Always" && hasCondition(api.status, "Ready");
  if (isServing && nextAt - clock.now > quietMs) return "steady";
  if (plan.containers.some((container) => runsRepeated(container) >= RUNS_TO_GIVE_UP))
    return "repeating";
  const isAllShown =
    plan.containers.some(isLoopShown) &&
    plan.containers.every((container) => isLoopShown(container) || isAtRest(container));
  return isAllShown ? "repeating" : undefined;
}

const longestStatedMs = (containers: ContainerPlan[]): number =>
  containers
    .flatMap(({ runs }) => runs)
    .flatMap(({ stated }) => [
      stated.readyAfter,
      stated.exitAfter,
      stated.unhealthyAfter,
      stated.hangAfter,
      stated.recoverAfter,
      stated.oomAfter,
    ])
    .reduce<number>(
      (longest, time) => Math.max(longest, typeof time === "number" ? toMs(time) : 0),
      0,
    );
