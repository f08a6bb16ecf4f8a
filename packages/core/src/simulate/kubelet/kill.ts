import { joinWords } from "../../text.ts";
import { Latch, type Task } from "../clock.ts";
import { LATENCIES } from "../latencies.ts";
import type { PodContext } from "../pod-context.ts";
import type { Process } from "../process/process.ts";
import type { StopCause } from "../result.ts";
import { explainGrace, type Grace, secondsAfterSignal } from "./grace.ts";
import { runHook } from "./hooks.ts";
import { type Runtime, type RuntimeSnapshot, runningIn } from "./runtime.ts";
import { sidecarTurn } from "./sidecar-order.ts";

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

interface Terms {
  grace: Grace;
  /** What this version does here that one would not expect, for the signal's why. */
  quirk?: string | undefined;
  /** Housekeeping knows a pod only from its containers' labels, and sends no events about it. */
  isHousekeeping?: boolean | undefined;
}

interface Stop extends Terms {
  process: Process;
  cause: StopCause;
  message: string;
  /** For a sidecar: the containers that must have stopped before it is signalled. */
  waitsFor?: ReadonlyMap<string, Latch>;
}

/** Stops one container. Models `killContainer`: event, preStop, a sidecar's turn, then the signal. */
export function* killContainer(context: PodContext, runtime: Runtime, stop: Stop): Task {
  const { clock } = context;
  const { process, cause, grace, message, isHousekeeping } = stop;
  const { name: container, spec } = process.container;
  if (!isHousekeeping) {
    const why = `The kubelet begins to stop ${container}, as ${BECAUSE[cause]}; this event is not a signal.`;
    context.event({ container, reason: "Killing", message, why });
  }

  // The budget is kept in whole seconds: a fraction that was spent is not subtracted.
  let secondsLeft = grace.budgetSeconds;
  function* spendWaitingFor(latches: Latch[]): Task<boolean> {
    const began = clock.now;
    const inTime = yield* clock.waitFor(latches, secondsLeft * 1000);
    secondsLeft -= Math.floor((clock.now - began) / 1000);
    return inTime;
  }

  if (spec.lifecycle?.preStop && secondsLeft > 0) {
    const returned = clock.spawn(runHook(context, runtime, process, "preStop", isHousekeeping));
    if (!(yield* spendWaitingFor([returned]))) {
      const why = `${container}'s preStop hook has used up the ${grace.budgetSeconds} s grace period, so the kubelet stops waiting for it.`;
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
  signal(context, stop, secondsLeft);
  yield process.exited;
  yield LATENCIES.containerStop;
}

function signal(context: PodContext, stop: Stop, secondsLeft: number): void {
  const { process, cause, grace, quirk } = stop;
  const { name: container, stopSignal } = process.container;
  const { version } = context.release;
  const gracePeriodSeconds = secondsAfterSignal(grace, secondsLeft);
  if (stopSignal === "SIGKILL") {
    process.kill(`${container} gets SIGKILL at once, as that is its stopSignal.`);
  } else if (gracePeriodSeconds === 0) {
    process.kill(
      `${container} gets SIGKILL with no warning: ${version} takes 0 s of grace literally.`,
    );
  } else {
    if (!process.isSignalled) {
      const name = stopSignal === "SIGTERM" ? stopSignal : `its stopSignal ${stopSignal}`;
      const why = `${container} gets ${name}, ${explainGrace(grace, secondsLeft, version)}${quirk ? `; ${quirk}` : ""}.`;
      context.record({ kind: "sigterm", container, cause, gracePeriodSeconds, why });
    }
    process.stop(gracePeriodSeconds * 1000);
  }
}

/** Stops every running container side by side, under one budget, and then the sandbox. */
export function* stopPod(
  context: PodContext,
  runtime: Runtime,
  snapshot: RuntimeSnapshot,
  terms: Terms,
  causeFor: (process: Process) => StopCause,
): Task {
  const { pod, clock } = context;
  const running = pod.containers.flatMap((container) => {
    const process = runningIn(snapshot, container);
    return process ? [{ process, stopped: new Latch() }] : [];
  });
  const stops = new Map(running.map(({ process, stopped }) => [process.container, stopped]));

  for (const { process, stopped } of running) {
    const { container } = process;
    const message = `Stopping container ${container.name}`;
    const turn = container.role === "sidecar" && sidecarTurn(context, container, stops);
    const stop = { ...terms, ...turn, process, cause: causeFor(process), message };
    clock.spawn(killContainer(context, runtime, stop)).whenOpen(() => stopped.open());
  }
  yield* clock.waitFor(
    running.map(({ stopped }) => stopped),
    Infinity,
  );
  yield* runtime.stopSandbox();
}
