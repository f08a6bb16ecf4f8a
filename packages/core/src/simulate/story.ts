import { findContainerStatus, hasCondition } from "../kubernetes/pod-status.ts";
import { LIMITS } from "../limits.ts";
import type { Action } from "../scenario/action.ts";
import { toMs } from "../scenario/duration.ts";
import { nextTick } from "./clock.ts";
import { PodObject } from "./control-plane/pod-object.ts";
import { createAndSchedule } from "./control-plane/scheduler.ts";
import { Kubelet } from "./kubelet/kubelet.ts";
import { shouldStart } from "./kubelet/pod-actions.ts";
import type { PodContext } from "./pod-context.ts";
import type { ContainerPlan } from "./process/container-plan.ts";
import type { PodResult } from "./result.ts";

export interface Story {
  context: PodContext;
  api: PodObject;
  ending: PodResult["ending"];
  untilMs: number;
  /** The scenario named no actions, so we chose the deletion. */
  isDeleteOurs: boolean;
}

/** Runs past the last stated behavior that it takes to show a loop and its growing back-off. */
const RUNS_TO_SHOW_A_LOOP = 3;
const RUNS_TO_GIVE_UP = 24;
/** A Ready pod with nothing due for this long has settled, even if it runs `sleep 3600`. */
const QUIET_MS = 600_000;
const LIMIT_MS = LIMITS.simulatedSeconds * 1000;

/**
 * Plays one pod's life. Without `actions` it is the usual story: start, settle, delete. Without
 * `until` it ends when nothing more would happen, or only the same again.
 */
export function playStory(
  context: PodContext,
  actions: readonly Action[] | undefined,
  until: number | undefined,
): Story {
  const { clock, pod, budget, timeline } = context;
  const api = new PodObject(context);
  const kubelet = new Kubelet(context, api);
  const horizonMs = until === undefined ? LIMIT_MS : toMs(until);
  const quietMs = Math.max(QUIET_MS, longestStatedMs(pod.containers));
  let actionsLeft = 0;

  function schedule(action: Action): void {
    actionsLeft++;
    clock.at(toMs(action.at), () => {
      actionsLeft--;
      api.delete(action);
    });
  }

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
    return container.role !== "sidecar" && !shouldStart(pod.spec, seen);
  }

  /** A loop is best left while its back-off shows or its process runs, not halfway through a start. */
  function isLoopShown(container: ContainerPlan): boolean {
    const isHeldBack = (kubelet.starter.failures.get(container.name)?.retryAt ?? 0) > clock.now;
    const showsIt = findContainerStatus(
      api.status,
      container.name,
    )?.state.waiting?.reason?.endsWith("BackOff");
    if (runsRepeated(container) === RUNS_TO_SHOW_A_LOOP) return isHeldBack && showsIt === true;
    const isRunning = kubelet.runtime.processOf(container.name)?.exited.isOpen === false;
    return (
      runsRepeated(container) > RUNS_TO_SHOW_A_LOOP &&
      (isHeldBack || isRunning || clock.nextAt > horizonMs)
    );
  }

  function endingNow(): Story["ending"] | undefined {
    if (clock.nextAt === Infinity) return api.isRemoved ? "removed" : "steady";
    const hasEndInSight = actionsLeft > 0 || pod.spec.activeDeadlineSeconds !== undefined;
    if (hasEndInSight || api.deletion || kubelet.worker.stage !== "running") return undefined;

    const isServing = pod.spec.restartPolicy === "Always" && hasCondition(api.status, "Ready");
    if (isServing && clock.nextAt - clock.now > quietMs) return "steady";
    const mostRuns = Math.max(...pod.containers.map(runsRepeated));
    if (!pod.containers.some(isLoopShown) && mostRuns < RUNS_TO_GIVE_UP) return undefined;
    const isAllShown = pod.containers.every(
      (container) => isLoopShown(container) || isAtRest(container),
    );
    return isAllShown || mostRuns >= RUNS_TO_GIVE_UP ? "repeating" : undefined;
  }

  function run(stopsWhenTold: boolean): Story["ending"] {
    while (clock.nextAt <= horizonMs) {
      const ending = stopsWhenTold && clock.nextAt > clock.now && endingNow();
      if (ending) return ending;
      budget.spend("steps");
      clock.step();
    }
    return endingNow() ?? "cut";
  }

  createAndSchedule(context, api, kubelet);
  for (const action of actions ?? []) schedule(action);

  let isDeleteOurs = false;
  if (!actions && run(true) === "steady") {
    // Deleting a pod that is stuck, or a Job that cannot finish, would hide that it never clears.
    const at = nextTick(0, 10_000, clock.now + 5000);
    isDeleteOurs =
      api.status.phase === "Running" && pod.workload.kind.purpose !== "complete" && at <= horizonMs;
    if (isDeleteOurs) schedule({ at: at / 1000, do: "delete" });
  }
  const ending = run(until === undefined);
  const isOpenEnded = until === undefined && ending !== "cut";
  const untilMs = isOpenEnded ? toMs(timeline.at(-1)?.t ?? 0) : horizonMs;
  return { context, api, ending, untilMs, isDeleteOurs };
}

const longestStatedMs = (containers: ContainerPlan[]): number =>
  containers
    .flatMap(({ runs }) => runs)
    .flatMap(({ stated }) => [
      stated.readyAfter,
      stated.exitAfter,
      stated.unhealthyAfter,
      stated.recoverAfter,
      stated.oomAfter,
    ])
    .reduce<number>(
      (longest, time) => Math.max(longest, typeof time === "number" ? toMs(time) : 0),
      0,
    );
