import type { PodSpec } from "../../kubernetes/objects.ts";
import type { PodPlan } from "../pod-plan.ts";
import type { ContainerPlan } from "../process/container-plan.ts";
import type { Process } from "../process/process.ts";
import type { RuntimeSnapshot, SeenContainer } from "./runtime.ts";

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

/** Models `ShouldContainerBeRestarted`, which goes by the pod's policy alone. */
export function shouldStart(spec: PodSpec, seen: SeenContainer | undefined): boolean {
  if (!seen) return true;
  if (!seen.exit || spec.restartPolicy === "Never") return false;
  return spec.restartPolicy === "Always" || seen.exit.exitCode !== 0;
}

/** Decides what one sync does. Models `computePodActions`. */
export function decidePodActions(
  pod: PodPlan,
  snapshot: RuntimeSnapshot,
  verdicts: ProbeVerdicts,
): PodActions {
  const createSandbox = snapshot.sandbox === "none";
  const actions: PodActions = { createSandbox, killPod: false, kill: [], start: [] };
  if (snapshot.sandbox === "stopped") return actions;
  if (!decideInitContainers(pod, snapshot, verdicts, actions)) return actions;

  let hasWork = false;
  for (const container of pod.appContainers) {
    const seen = snapshot.containers.get(container.name);
    const running = seen && !seen.exit ? seen.process : undefined;
    const probe = running && verdicts.failedProbe(running);
    if (running && probe) actions.kill.push({ process: running, probe });
    // After a probe's kill the restart is settled here, before the exit code is known.
    const starts = probe ? pod.spec.restartPolicy !== "Never" : shouldStart(pod.spec, seen);
    if (starts) actions.start.push(container);
    hasWork ||= starts || (running !== undefined && !probe);
  }
  return hasWork ? actions : { ...actions, killPod: true, start: [] };
}

/** Adds what the init containers need, and says whether the app containers may be looked at. */
function decideInitContainers(
  pod: PodPlan,
  { containers }: RuntimeSnapshot,
  verdicts: ProbeVerdicts,
  actions: PodActions,
): boolean {
  const inits = pod.initContainers;
  const isAppRunning = pod.appContainers.some(({ name }) => {
    const seen = containers.get(name);
    return seen && !seen.exit;
  });
  const reached = inits.findLastIndex(({ name }) => containers.has(name));

  let isReachedThrough = true;
  for (const [index, container] of inits.entries()) {
    const seen = containers.get(container.name);
    if (!seen || (container.role === "init" && index !== reached)) continue;

    let isThrough = false;
    if (container.role === "init") {
      isThrough = seen.exit?.exitCode === 0;
      if (seen.exit && !isThrough && pod.spec.restartPolicy === "Never") {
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
  return isAppRunning || (isReachedThrough && !next);
}
