import type { Hook, HookKind } from "../../kubernetes/objects.ts";
import { toMs } from "../../scenario/duration.ts";
import { LATENCIES } from "../latencies.ts";
import type { PodContext } from "../pod-context.ts";
import { POD_IP } from "../pod-plan.ts";
import { NEEDS_SHELL, needsShell, readCommand, shownCommand } from "./command.ts";
import type { ContainerPlan, RunPlan } from "./container-plan.ts";
import { findListener } from "./port.ts";
import type { Process } from "./process.ts";

export interface HookFault {
  /** Ours, for the why. */
  cause: string;
  /** The kubelet's words, where it passes them on. */
  error: string;
}

export interface HookCourse {
  takesMs: number;
  /** Why it fails when that time is up, if it does. */
  fault?: HookFault | undefined;
  /** The process whose exit ends the hook early, and fails it. */
  dependsOn?: Process;
  /** Why its success is not what it seems. */
  caveat?: string;
}

const KILLED = 137;
const fault = (cause: string, error = "<the error>"): HookFault => ({ cause, error });
const exitError = (argv: string[], exitCode: number) =>
  `command '${shownCommand(argv)}' exited with ${exitCode}: `;

/** The fault of a hook whose process has exited under it. */
export const interruption = ({ exec }: Hook, { container }: Process): HookFault =>
  fault(`${container.name} has exited`, exec && exitError(exec.command, KILLED));

/** Whether the handler alone says how long the hook takes and how it ends. */
export function isReadable({ exec, httpGet }: Hook): boolean {
  if (!exec) return !httpGet;
  const { isTimed, exitCode } = readCommand(exec.command);
  return (isTimed && exitCode !== undefined) || needsShell(exec.command);
}

/** How long a hook takes if nothing cuts it short. Unless `isKnown`, that is only the least. */
export function hookLength({ spec, runs }: ContainerPlan, kind: HookKind, run: RunPlan = runs[0]) {
  const hook = spec.lifecycle?.[kind];
  const stated = run.stated[kind]?.exitAfter;
  const isKnown = !hook || isReadable(hook);
  if (!isKnown && stated !== undefined) return { ms: toMs(stated), isKnown: true };
  const ms = hook?.exec
    ? readCommand(hook.exec.command).durationMs
    : (hook?.sleep?.seconds ?? 0) * 1000;
  return { ms, isKnown };
}

/** How a hook that begins now will go. Models the kubelet's `handlerRunner`. */
export function hookCourse(
  { pod, clock, release }: PodContext,
  process: Process,
  kind: HookKind,
  hook: Hook,
  processOf: (container: string) => Process | undefined,
): HookCourse {
  const stated = process.plan.stated[kind];
  const { ms } = hookLength(process.container, kind, process.plan);

  // The kubelet itself sleeps, so nothing that happens to the container cuts this short.
  if (hook.sleep) return { takesMs: ms };

  if (hook.exec) {
    if (needsShell(hook.exec.command))
      return { takesMs: LATENCIES.exec, fault: fault(NEEDS_SHELL) };
    const command = readCommand(hook.exec.command);
    const exitCode = command.exitCode ?? stated?.exitCode ?? 0;
    const failed = fault(
      `its command exits with ${exitCode}`,
      exitError(hook.exec.command, exitCode),
    );
    const takesMs = ms + LATENCIES.exec;
    return { takesMs, fault: exitCode === 0 ? undefined : failed, dependsOn: process };
  }

  if (!hook.httpGet) return { takesMs: 0, fault: fault("the kubelet cannot run a tcpSocket hook") };
  const listener = findListener(pod, process.container, hook.httpGet.port);
  if (!listener) return { takesMs: 0, fault: fault(`no port is named ${hook.httpGet.port}`) };
  const server = hook.httpGet.host ? process : processOf(listener.container.name);
  if (!server || !(hook.httpGet.host || server.isListeningAt(clock.now))) {
    const error = `${release.kubelet.httpErrorPrefix}: dial tcp ${POD_IP}:${listener.port}: connect: connection refused`;
    return { takesMs: 0, fault: fault(`nothing listens on port ${listener.port}`, error) };
  }
  if (hook.httpGet.scheme === "HTTPS" && !release.kubelet.hooksHonourScheme) {
    const caveat = `${release.version} sends plain HTTP whatever the scheme, and a TLS server's refusal counts as an answer`;
    return { takesMs: 0, caveat };
  }
  // Any answer is a success, whatever its status code.
  const unanswered = stated?.exitCode ? fault("its request gets no answer") : undefined;
  return { takesMs: ms, fault: unanswered, dependsOn: server };
}
