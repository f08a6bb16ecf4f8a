import type { FieldPath } from "../../kubernetes/field-path.ts";
import { isHarmlessCommand } from "../../redact.ts";
import { needsShell } from "../../simulate/process/command.ts";
import { app, pod } from "../examples.ts";
import { GRACE, set } from "../fixes/remedies.ts";
import { effectOfFailing, handlersOf, replayFor } from "../handlers.ts";
import type { PodCase } from "../pod-case.ts";
import type { Proposal, Report, Rule } from "../rule.ts";

export const commandNeedsShell: Rule = {
  id: "command-needs-shell",
  summary: "A command is written as one string, as for a shell.",
  reason:
    'Commands are run with no shell, so `["sleep 5"]` asks for a file with a space in its name. The container cannot start, or its hook or probe cannot run. It is an error.',
  example: {
    manifest: pod(
      app(`
        lifecycle:
          preStop:
            exec: {command: ["sleep 5"]} # bad
            exec: {command: ["sleep", "5"]} # good`),
    ),
  },
  on: "container",
  check(container, pod) {
    const report = (argv: string[], path: FieldPath, whose: string, effect: string): Report => ({
      severity: "error",
      path,
      message: `The first string of ${whose} is meant for a shell, and names no file: ${effect}.`,
      fixes: () => [wordByWord(argv, path, pod)],
    });
    const { name, spec, path } = container;
    if (needsShell(spec.command))
      return {
        ...report(spec.command, [...path, "command"], `${name}'s command`, "it cannot start"),
        replay: {},
      };

    return handlersOf(container).flatMap((handler) => {
      const argv = (handler.probe ?? handler.hook).exec?.command ?? [];
      const effect = needsShell(argv) && effectOfFailing(handler, container, pod);
      if (!effect) return [];
      const where = [...handler.path, "exec", "command"];
      return [
        {
          ...report(argv, where, `${name}'s ${handler.title}`, effect),
          replay: replayFor(handler),
        },
      ];
    });
  },
};

function wordByWord(argv: string[], path: FieldPath, pod: PodCase): Proposal {
  const line = argv.join(" ");
  const summary = "Give the program and each of its arguments as a string of its own.";
  // An edit must not carry a command that could hold a secret.
  const seconds = isHarmlessCommand(line) && /^\S*sleep (\d+)$/.exec(line)?.[1];
  if (!seconds) return { summary };
  const proposal = {
    summary,
    edits: [set(path, line.split(" "))],
    assumptions: ["the image has sleep"],
  };
  if (!path.includes("preStop")) return proposal;
  const grace = pod.spec[GRACE] + Number(seconds);
  return {
    ...proposal,
    summary: `${summary} Set ${GRACE} to ${grace} to keep the time to drain.`,
    edits: [...proposal.edits, set(pod.pathOf(GRACE), grace)],
  };
}
