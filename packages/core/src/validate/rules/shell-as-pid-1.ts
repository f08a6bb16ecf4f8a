import { isShell } from "../../simulate/process/command.ts";
import type { ContainerPlan } from "../../simulate/process/container-plan.ts";
import { type ParentShell, parentShellOf } from "../../simulate/process/parent-shell.ts";
import { measureStop } from "../../simulate/trials/stop-trial.ts";
import { fillIn, formatSeconds } from "../../text.ts";
import { app, pod } from "../examples.ts";
import { statedDrain, stopsItsContainer } from "../needs.ts";
import type { Proposal, Rule } from "../rule.ts";

export const shellAsPid1: Rule = {
  id: "shell-as-pid-1",
  summary: "A shell stays PID 1, and does not pass SIGTERM on.",
  reason:
    "PID 1 gets no signal that it has no handler for. So the app is never told to stop, and is killed when the grace period is over. Some shells hand over to a script's last command by themselves; Debian's and Ubuntu's `sh` never does. It is a warning, or a note if the script only sleeps. Scripts with `exec` or `trap`, Jobs, and those that a preStop hook stops are left alone.",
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
    const isLasting =
      pod.workload.kind.purpose !== "complete" &&
      (runs[0].exit.afterMs === Infinity || pod.spec.restartPolicy === "Always");
    const isPid1 = isShell(spec.command) && !pod.spec.shareProcessNamespace && !pod.spec.hostPID;
    if (role === "init" || !isLasting || !isPid1 || stopsItsContainer(container)) return undefined;

    const parent = parentShellOf(container);
    const isStated = statedDrain(container) === Infinity;
    // A stated drain time is that of the app, which the signal has to reach first.
    const assumed = { [name]: { onSigterm: parent ? ("ignore" as const) : {} } };
    const stop = measureStop(pod.bench, pod.template, { assumed }).get(name);
    if (!parent || !stop?.isKilled) return undefined;

    const premise = fillIn(PREMISES[isStated ? "never" : parent.handsOver], {
      shell: `${name}'s ${parent.shell}`,
    });
    return {
      severity: isStated ? "error" : container.command.isTimed ? "info" : "warning",
      path: [...path, "command"],
      message: `${premise} SIGTERM is ignored: every stop takes ${formatSeconds(Math.round(stop.signalledAfter + stop.secondsGiven))}, and ends in SIGKILL.`,
      replay: { assumed, action: "delete" },
      fixes: () => [proposalFor(container, parent)],
    };
  },
};

const PREMISES = {
  never: "<shell> stays PID 1 and sets no trap, so",
  "unless it is dash": "If <shell> stays PID 1, as Debian's and Ubuntu's does, then",
  "in some versions": "If <shell> stays PID 1, as some versions do, then",
};

function proposalFor({ spec, path }: ContainerPlan, { last }: ParentShell): Proposal {
  if (!last) return { summary: "Trap TERM in the script, or end it with exec and the app." };
  const { index, offset, isIndirect } = last;
  const { length } = spec.command;
  const script = index < length ? ["command", index] : ["args", index - length];
  const program = /^[\w.-]{1,40}$/.test(last.program) ? last.program : "the last command";
  return {
    summary: `Put exec before ${program}, at the end of the script.`,
    edits: [{ op: "insertText", path: [...path, ...script], offset, text: "exec " }],
    assumptions: [`${program} is the app, and handles SIGTERM itself`],
    doubt: isIndirect
      ? `${program} starts the app in turn, and must pass the signal on too`
      : undefined,
  };
}
