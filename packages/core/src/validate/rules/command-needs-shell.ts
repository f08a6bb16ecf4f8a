import type { FieldPath } from "../../kubernetes/field-path.ts";
import { needsShell } from "../../simulate/process/command.ts";
import { app, pod } from "../examples.ts";
import { effectOfFailing, handlersOf, replayFor } from "../handlers.ts";
import type { Report, Rule } from "../rule.ts";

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
    const report = (path: FieldPath, whose: string, effect: string): Report => ({
      severity: "error",
      path,
      message: `The first string of ${whose} is meant for a shell, and names no file: ${effect}.`,
      fixes: () => [
        { summary: "Give the program and each of its arguments as a string of its own." },
      ],
    });
    const { name, spec, path } = container;
    if (needsShell(spec.command))
      return {
        ...report([...path, "command"], `${name}'s command`, "it cannot start"),
        replay: {},
      };

    return handlersOf(container).flatMap((handler) => {
      const argv = (handler.probe ?? handler.hook).exec?.command ?? [];
      const effect = needsShell(argv) && effectOfFailing(handler, container, pod);
      if (!effect) return [];
      const where = [...handler.path, "exec", "command"];
      return [
        {
          ...report(where, `${name}'s ${handler.title}`, effect),
          replay: replayFor(handler),
        },
      ];
    });
  },
};
