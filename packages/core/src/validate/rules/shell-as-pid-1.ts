import { isShell } from "../../simulate/process/command.ts";
import type { ContainerPlan } from "../../simulate/process/container-plan.ts";
import { type ParentShell, parentShellOf } from "../../simulate/process/parent-shell.ts";
import { measureStop } from "../../simulate/trials/stop-trial.ts";
import { formatSeconds } from "../../text.ts";
import { app, pod } from "../examples.ts";
import { statedDrain, stopsItsContainer } from "../needs.ts";
import type { Proposal, Rule } from "../rule.ts";

export const shellAsPid1: Rule = {
  id: "shell-as-pid-1",
  summary: "A shell stays PID 1, and does not pass SIGTERM on.",
  reason:
    "PID 1 gets no signal that it has no handler for. So the app is never told to stop, and is killed when the grace period is over. Some shells hand over to a script's last command by themselves; Debian's and Ubuntu's `sh` never does. It is a warning, or a note if the script only sleeps. Scripts with `exec` or `trap`, containers that end by themselves, and those that a preStop hook stops are left alone.",
  example: {
    manifest: pod(
      app(`
        command: [sh, -c, "migrate && server"] # bad
        command: [sh, -c, "migrate && exec server"] # good`),
    ),
  },
  on: "container",
  screen: (container) => parentShellOf(container) !== undefined,
  check(container, pod) {
    const { name, role, spec, path, runs } = container;
    const isLasting = runs[0].exit.afterMs === Infinity || pod.spec.restartPolicy === "Always";
    const isPid1 = isShell(spec.command) && !pod.spec.shareProcessNamespace && !pod.spec.hostPID;
    if (role === "init" || !isLasting || !isPid1 || stopsItsContainer(container)) return undefined;

    const parent = parentShellOf(container);
    const isStated = statedDrain(container) === Infinity;
    // A stated drain time is that of the app, which the signal has to reach first.
    const assumed = { [name]: { onSigterm: parent ? ("ignore" as const) : {} } };
    const stop = measureStop(pod.bench, pod.template, { assumed }).get(name);
    if (!parent || !stop?.isKilled) return undefined;

    const premise =
      parent.mayHandOver && !isStated
        ? `If ${name}'s ${parent.shell} stays PID 1, as ${parent.shell === "bash" ? "older versions do" : "Debian's and Ubuntu's does"}, then`
        : `${name}'s ${parent.shell} stays PID 1 and sets no trap, so`;
    return {
      severity: isStated ? "error" : container.command.isTimed ? "info" : "warning",
      path: [...path, "command"],
      message: `${premise} SIGTERM is ignored: every stop takes ${formatSeconds(Math.round(stop.exitedAfter))}, and ends in SIGKILL.`,
      replay: { assumed, action: "delete" },
      fixes: () => [proposalFor(container, parent)],
    };
  },
};

function proposalFor(
  { spec, path }: ContainerPlan,
  { execAt, endsInWrapper }: ParentShell,
): Proposal {
  if (!execAt) return { summary: "Trap TERM in the script, or end it with exec and one program." };
  const { index, offset } = execAt;
  const { length } = spec.command;
  const script = index < length ? ["command", index] : ["args", index - length];
  return {
    summary: "Put exec before the script's last command.",
    edits: [{ op: "insertText", path: [...path, ...script], offset, text: "exec " }],
    assumptions: ["that command is the app, and handles SIGTERM itself"],
    doubt: endsInWrapper
      ? "that command starts the app in turn, and must pass the signal on too"
      : undefined,
  };
}
