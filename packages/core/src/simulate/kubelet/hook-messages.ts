import type { Hook, HookKind } from "../../kubernetes/objects.ts";
import { fillIn, quoted } from "../../text.ts";
import type { PodContext } from "../pod-context.ts";
import { shownCommand } from "../process/command.ts";
import { shownPath } from "../process/port.ts";
import { formatPod } from "./go-format.ts";

/** The message of a `FailedPostStartHook` or `FailedPreStopHook` event. */
export function hookFailureMessage(
  { pod, release }: PodContext,
  container: string,
  kind: HookKind,
  { exec, httpGet }: Hook,
  error: string,
): string {
  if (!release.kubelet.detailsHookFailures) {
    return `${kind === "postStart" ? "PostStartHook" : "PreStopHook"} failed`;
  }
  const failed = `for Container ${quoted(container)} in Pod "${formatPod(pod)}" failed - error: ${error}, message: "<output>"`;
  if (exec) return `Exec lifecycle hook ([${shownCommand(exec.command)}]) ${failed}`;
  if (!httpGet) return `Cannot run handler: ${error}`;
  return `${fillIn(release.kubelet.httpHookName, { path: shownPath(httpGet.path) })} ${failed}`;
}
