import { app, lines, pod } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { dropReports } from "../troubles.ts";

export const fieldDropped: Rule = {
  id: "field-dropped",
  summary: "This version has the field, but removes it, as its feature gate is off.",
  reason:
    "There is no error and no warning, even under strict validation. The message names the gate and the components that need it. It is an error, or a warning if the workload runs as written without the field.",
  example: {
    kubernetes: "1.28",
    manifest: pod(
      lines(
        `initContainers: # bad
  - {name: logs, image: example/logs:1, restartPolicy: Always} # bad`,
        `${app()}  - {name: logs, image: example/logs:1} # good`,
      ),
    ),
  },
  on: "object",
  check: ({ losses }) => dropReports(losses, "dropped"),
};
