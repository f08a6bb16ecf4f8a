import type { Hook, HookKind } from "../../kubernetes/objects.ts";
import { toMs } from "../../scenario/duration.ts";
import { LATENCIES } from "../latencies.ts";
import type { PodPlan } from "../pod-plan.ts";
import { NEEDS_SHELL, needsShell, readCommand } from "./command.ts";
import { findListener } from "./port.ts";
import type { Process } from "./process.ts";

export interface HookCourse {
  takesMs: number;
  /** Why it fails when that time is up, if it does. */
  fault?: string | undefined;
  /** The process whose exit ends the hook early, and fails it. */
  dependsOn?: Process;
}

/** Whether the handler alone says how long the hook takes and how it ends. */
export function isReadable({ exec, httpGet }: Hook): boolean {
  if (!exec) return !httpGet;
  const { isTimed, exitCode } = readCommand(exec.command);
  return (isTimed && exitCode !== undefined) || needsShell(exec.command);
}

/** How a hook that begins now will go. Models the kubelet's `handlerRunner`. */
export function hookCourse(
  pod: PodPlan,
  process: Process,
  kind: HookKind,
  hook: Hook,
  now: number,
  processOf: (container: string) => Process | undefined,
): HookCourse {
  const stated = process.plan.stated[kind];
  const statedMs = stated?.exitAfter === undefined ? undefined : toMs(stated.exitAfter);

  // The kubelet itself sleeps, so nothing that happens to the container cuts this short.
  if (hook.sleep) return { takesMs: hook.sleep.seconds * 1000 };

  if (hook.exec) {
    if (needsShell(hook.exec.command)) return { takesMs: LATENCIES.exec, fault: NEEDS_SHELL };
    const command = readCommand(hook.exec.command);
    const durationMs = isReadable(hook) ? command.durationMs : (statedMs ?? command.durationMs);
    const exitCode = command.exitCode ?? stated?.exitCode ?? 0;
    const fault = exitCode === 0 ? undefined : `its command exits with ${exitCode}`;
    return { takesMs: durationMs + LATENCIES.exec, fault, dependsOn: process };
  }

  if (!hook.httpGet) return { takesMs: 0, fault: "the kubelet cannot run a tcpSocket hook" };
  const listener = findListener(pod, process.container, hook.httpGet.port);
  if (!listener) return { takesMs: 0, fault: `no port is named ${hook.httpGet.port}` };
  const server = hook.httpGet.host ? process : processOf(listener.container.name);
  if (!server || !(hook.httpGet.host || server.isListeningAt(now))) {
    return { takesMs: 0, fault: `nothing listens on port ${listener.port}` };
  }
  // Any answer is a success, whatever its status code.
  const fault = stated?.exitCode ? "its request gets no answer" : undefined;
  return { takesMs: statedMs ?? 0, fault, dependsOn: server };
}
