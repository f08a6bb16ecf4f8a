import type { PodSpec } from "../../kubernetes/objects.ts";
import type { PodContext } from "../pod-context.ts";
import type { PodPlan } from "../pod-plan.ts";
import type { ContainerPlan } from "../process/container-plan.ts";
import type { Process } from "../process/process.ts";
import { policyOf, restartsAfter } from "./restart-policy.ts";
import { type RuntimeSnapshot, runningIn, type SeenContainer } from "./runtime.ts";

export interface ProbeKill {
  process: Process;
  probe: "liveness" | "startup";
}

export interface PodActions {
  createSandbox: boolean;
  /** Nothing is left to run: stop whatever still does, and the sandbox. */
  killPod: boolean;
  kill: ProbeKill[];
  start: ContainerPlan[];
}

/** What the probes have concluded about a process. */
export interface ProbeVerdicts {
  failedProbe(process: Process): ProbeKill["probe"] | undefined;
  hasStarted(process: Process): boolean;
}

/** Models `ShouldContainerBeRestarted`. */
export function shouldStart(spec: PodSpec, seen: SeenContainer | undefined): boolean {
  if (!seen) return true;
  return seen.exit !== undefined && restartsAfter(spec, seen.process.container, seen.exit.exitCode);
}

/** Decides what one sync does. Models `computePodActions`. */
export function decidePodActions(
  context: Pick<PodContext, "pod" | "release">,
  snapshot: RuntimeSnapshot,
  verdicts: ProbeVerdicts,
): PodActions {
  const { pod } = context;
  const actions: PodActions = { createSandbox: false, killPod: false, kill: [], start: [] };
  if (snapshot.sandbox !== "ready") {
    const start = firstInSandbox(pod, snapshot);
    return { ...actions, createSandbox: start.length > 0, start };
  }
  if (!decideInitContainers(context, snapshot, verdicts, actions)) return actions;

  let hasWork = false;
  for (const container of pod.appContainers) {
    const seen = snapshot.containers.get(container.name);
    const running = runningIn(snapshot, container);
    const probe = running && verdicts.failedProbe(running);
    if (running && probe) actions.kill.push({ process: running, probe });
    // After a probe's kill the restart is settled here, before the exit code is known.
    const starts = probe ? policyOf(pod.spec, container) !== "Never" : shouldStart(pod.spec, seen);
    if (starts) actions.start.push(container);
    hasWork ||= starts || (running !== undefined && !probe);
  }
  return hasWork ? actions : { ...actions, killPod: true, start: [] };
}

/** A second sandbox is needed when a restart rule matches the exit that stopping the first caused. */
function firstInSandbox(pod: PodPlan, { sandbox, containers }: RuntimeSnapshot): ContainerPlan[] {
  if (sandbox === "stopped" && pod.spec.restartPolicy === "Never") return [];
  const isDone = (app: ContainerPlan) =>
    policyOf(pod.spec, app) === "OnFailure" && containers.get(app.name)?.exit?.exitCode === 0;
  const apps = pod.appContainers.filter((app) => !isDone(app));
  return apps.length > 0 && pod.initContainers[0] ? [pod.initContainers[0]] : apps;
}

/** Adds what the init containers need, and says whether the app containers may be looked at. */
function decideInitContainers(
  { pod, release }: Pick<PodContext, "pod" | "release">,
  snapshot: RuntimeSnapshot,
  verdicts: ProbeVerdicts,
  actions: PodActions,
): boolean {
  const { containers } = snapshot;
  const inits = pod.initContainers;
  const isPastInit = pod.appContainers.some((app) =>
    release.kubelet.exitedAppProvesInit ? containers.has(app.name) : runningIn(snapshot, app),
  );
  const reached = inits.findLastIndex(({ name }) => containers.has(name));

  let isReachedThrough = true;
  for (const [index, container] of inits.entries()) {
    const seen = containers.get(container.name);
    if (!seen || (container.role === "init" && index !== reached)) continue;

    let isThrough = false;
    if (container.role === "init") {
      isThrough = seen.exit?.exitCode === 0;
      if (seen.exit && !isThrough && !shouldStart(pod.spec, seen)) {
        Object.assign(actions, { killPod: true, start: [] });
        return false;
      }
      if (seen.exit && !isThrough) actions.start.push(container);
    } else if (seen.exit) actions.start.push(container);
    else {
      isThrough = verdicts.hasStarted(seen.process);
      const probe = verdicts.failedProbe(seen.process);
      if (probe) actions.kill.push({ process: seen.process, probe });
      if (probe) actions.start.push(container);
    }
    if (index === reached) isReachedThrough = isThrough;
  }

  const next = inits[reached + 1];
  if (next && isReachedThrough) actions.start.push(next);
  return isPastInit || (isReachedThrough && !next);
}
