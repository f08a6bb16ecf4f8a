import type { HookKind } from "../../kubernetes/objects.ts";
import { formatMs } from "../../text.ts";
import type { Task } from "../clock.ts";
import type { PodContext } from "../pod-context.ts";
import { type HookFault, hookCourse, interruption } from "../process/hook-handler.ts";
import type { Process } from "../process/process.ts";
import { hookFailureMessage } from "./hook-messages.ts";
import type { Runtime } from "./runtime.ts";

const HOOKS = {
  postStart: {
    meanwhile: "until it returns, the kubelet starts nothing else and reports nothing",
    onFailure: "so the container is killed",
    reason: "FailedPostStartHook",
  },
  preStop: {
    meanwhile: "SIGTERM waits for it, at most for the grace period",
    onFailure: "and the stop goes on",
    reason: "FailedPreStopHook",
  },
};

/** Runs the container's hook, if it has one. Gives its fault, if it fails. */
export function* runHook(
  context: PodContext,
  runtime: Runtime,
  process: Process,
  hook: HookKind,
  isHousekeeping = false,
): Task<HookFault | undefined> {
  const { clock } = context;
  const { name: container, spec } = process.container;
  const handler = spec.lifecycle?.[hook];
  if (!handler) return undefined;

  const { meanwhile, onFailure, reason } = HOOKS[hook];
  const subject = `${container}'s ${hook} hook${isHousekeeping ? ", run by housekeeping," : ""}`;
  const began = clock.now;
  const course = hookCourse(context, process, hook, handler, runtime.processOf);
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
    fault = interruption(handler, course.dependsOn);
  }

  const took = formatMs(clock.now - began);
  if (!fault) {
    const why = `${subject} returns after ${took}${course.caveat ? `: ${course.caveat}` : ""}.`;
    context.record({ kind: "hook", container, hook, state: "succeeded", why });
    return undefined;
  }
  const why = `${subject} fails after ${took} (${fault.cause}), ${onFailure}.`;
  context.record({ kind: "hook", container, hook, state: "failed", why });
  const message = hookFailureMessage(context, container, hook, handler, fault.error);
  if (!isHousekeeping) context.event({ container, reason, message, why });
  return fault;
}
