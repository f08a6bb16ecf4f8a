import { joinWords } from "../../text.ts";
import { Latch, type Task } from "../clock.ts";
import { LATENCIES } from "../latencies.ts";
import type { PodContext } from "../pod-context.ts";
import type { Process } from "../process/process.ts";
import type { StopCause } from "../result.ts";
import { runHook } from "./hooks.ts";
import type { Runtime, RuntimeSnapshot } from "./runtime.ts";

const MINIMUM_GRACE_SECONDS = 2;

const BECAUSE: Record<StopCause, string> = {
  delete: "the pod is being deleted",
  deadline: "the pod's deadline has passed",
  finished: "the pod has nothing left to run",
  shutdown: "the node is shutting down",
  pressure: "the node is short of a resource",
  restartAll: "a restart rule restarts the whole pod",
  liveness: "it failed its liveness probe",
  startup: "it failed its startup probe",
  postStart: "its postStart hook failed",
};

interface Stop {
  process: Process;
  cause: StopCause;
  graceSeconds: number;
  message: string;
  /** For a sidecar: the containers that must have stopped before it is signalled. */
  waitsFor?: ReadonlyMap<string, Latch>;
}

/** Stops one container. Models `killContainer`: event, preStop, a sidecar's turn, then the signal. */
export function* killContainer(context: PodContext, runtime: Runtime, stop: Stop): Task {
  const { clock } = context;
  const { process, cause, graceSeconds, message } = stop;
  const { name: container, spec } = process.container;
  context.event({
    container,
    reason: "Killing",
    message,
    why: `The kubelet begins to stop ${container}, as ${BECAUSE[cause]}; this event is not a signal.`,
  });

  // The budget is kept in whole seconds: a fraction that was spent is not subtracted.
  let secondsLeft = graceSeconds;
  function* spendWaitingFor(latches: Latch[]): Task<boolean> {
    const began = clock.now;
    const inTime = yield* clock.waitFor(latches, secondsLeft * 1000);
    secondsLeft -= Math.floor((clock.now - began) / 1000);
    return inTime;
  }

  if (spec.lifecycle?.preStop && secondsLeft > 0) {
    const returned = clock.spawn(runHook(context, runtime, process, "preStop"));
    if (!(yield* spendWaitingFor([returned]))) {
      const why = `${container}'s preStop hook has used up the ${graceSeconds} s grace period, so the kubelet stops waiting for it.`;
      context.record({ kind: "hook", container, hook: "preStop", state: "abandoned", why });
    }
  }

  const ahead = new Map([...(stop.waitsFor ?? [])].filter(([, stopped]) => !stopped.isOpen));
  if (ahead.size > 0 && secondsLeft > 0) {
    const waitsFor = [...ahead.keys()];
    const why = `${container} is a sidecar, so it is not signalled until ${joinWords(waitsFor)} ${ahead.size > 1 ? "have" : "has"} exited, or ${secondsLeft} s have passed.`;
    context.record({ kind: "sidecarWait", container, waitsFor, why });
    yield* spendWaitingFor([...ahead.values()]);
  }

  if (process.exit) return;
  const gracePeriodSeconds = Math.max(secondsLeft, MINIMUM_GRACE_SECONDS);
  const why = `${container} gets SIGTERM, ${timeLeft(secondsLeft, graceSeconds)}.`;
  context.record({ kind: "sigterm", container, cause, gracePeriodSeconds, why });
  process.stop(gracePeriodSeconds * 1000);
  yield process.exited;
  yield LATENCIES.containerStop;
}

function timeLeft(secondsLeft: number, graceSeconds: number): string {
  if (secondsLeft < MINIMUM_GRACE_SECONDS) {
    return `with only the ${MINIMUM_GRACE_SECONDS} s minimum to exit (${secondsLeft} s of ${graceSeconds} s were left)`;
  }
  return secondsLeft === graceSeconds
    ? `with ${graceSeconds} s to exit`
    : `with ${secondsLeft} s of the ${graceSeconds} s left to exit`;
}

/** Stops every running container side by side, under one budget, and then the sandbox. */
export function* killPod(
  context: PodContext,
  runtime: Runtime,
  snapshot: RuntimeSnapshot,
  graceSeconds: number,
  causeFor: (process: Process) => StopCause,
): Task {
  const { pod, clock } = context;
  const running = pod.containers.flatMap(({ name }) => {
    const seen = snapshot.containers.get(name);
    return seen && !seen.exit ? [{ process: seen.process, stopped: new Latch() }] : [];
  });
  const sidecars = pod.initContainers.filter(({ role }) => role === "sidecar");

  for (const { process, stopped } of running) {
    const { container } = process;
    // A sidecar waits for the apps and for the one sidecar after it. If that one is down, the
    // chain is broken, and the sidecars on both sides of it are signalled together.
    const nextSidecar = sidecars[sidecars.indexOf(container) + 1];
    const ahead = running.filter(
      ({ process: other }) =>
        container.role === "sidecar" &&
        (other.container.role === "app" || other.container === nextSidecar),
    );
    const stop = {
      process,
      cause: causeFor(process),
      graceSeconds,
      message: `Stopping container ${container.name}`,
      waitsFor: new Map(ahead.map((other) => [other.process.container.name, other.stopped])),
    };
    clock.spawn(killContainer(context, runtime, stop)).whenOpen(() => stopped.open());
  }
  yield* clock.waitFor(
    running.map(({ stopped }) => stopped),
    Infinity,
  );
  yield* runtime.stopSandbox();
}
