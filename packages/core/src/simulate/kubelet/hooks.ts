import type { HookKind } from "../../kubernetes/objects.ts";
import { formatMs } from "../../text.ts";
import type { Task } from "../clock.ts";
import type { PodContext } from "../pod-context.ts";
import { hookCourse } from "../process/hook-handler.ts";
import type { Process } from "../process/process.ts";
import type { Runtime } from "./runtime.ts";

const HOOKS = {
  postStart: {
    meanwhile: "until it returns, the kubelet starts nothing else and reports nothing",
    onFailure: "so the container is killed",
    event: { reason: "FailedPostStartHook", message: "PostStartHook failed" },
  },
  preStop: {
    meanwhile: "SIGTERM waits for it, and the grace period is running",
    onFailure: "and the stop goes on",
    event: { reason: "FailedPreStopHook", message: "PreStopHook failed" },
  },
};

/** Runs the container's hook, if it has one. Says whether all went well. */
export function* runHook(
  context: PodContext,
  runtime: Runtime,
  process: Process,
  hook: HookKind,
  isSilent = false,
): Task<boolean> {
  const { clock, pod } = context;
  const { name: container, spec } = process.container;
  const handler = spec.lifecycle?.[hook];
  if (!handler) return true;

  const { meanwhile, onFailure, event } = HOOKS[hook];
  const subject = `${container}'s ${hook} hook`;
  const began = clock.now;
  const course = hookCourse(pod, process, hook, handler, began, runtime.processOf);
  context.record({
    kind: "hook",
    container,
    hook,
    state: "started",
    why: `${subject} begins; ${meanwhile}.`,
  });

  let fault = course.fault;
  if (!course.dependsOn) yield course.takesMs;
  else if (yield* clock.waitFor([course.dependsOn.exited], course.takesMs)) {
    fault = `${course.dependsOn.container.name} has exited`;
  }

  const took = formatMs(clock.now - began);
  if (!fault) {
    const why = `${subject} returns after ${took}.`;
    context.record({ kind: "hook", container, hook, state: "succeeded", why });
    return true;
  }
  const why = `${subject} fails after ${took} (${fault}), ${onFailure}.`;
  context.record({ kind: "hook", container, hook, state: "failed", why });
  if (!isSilent) context.event({ container, ...event, why });
  return false;
}
