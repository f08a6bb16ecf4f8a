import { app, pod } from "../examples.ts";
import { moveToMeant } from "../fixes/remedies.ts";
import type { Rule } from "../rule.ts";
import { lossMessage } from "../troubles.ts";

export const fieldUnknown: Rule = {
  id: "field-unknown",
  summary: "A field is misspelt, at the wrong level, or too new for this version.",
  reason:
    "`kubectl apply` refuses the object, and under Helm the field is discarded. The message says what was probably meant, or which version has the field. The other rules judge the object as it was meant.",
  example: {
    manifest: pod(
      app(`
        readynessProbe: # bad
        readinessProbe: # good
          httpGet: {path: /ready, port: 8080}`),
    ),
  },
  on: "object",
  check: ({ losses }) =>
    losses
      .filter(({ cause }) => cause === "unknown")
      .map((loss) => ({
        severity: "error",
        path: loss.path,
        message: lossMessage(loss),
        fixes: () => (loss.meant ? [moveToMeant(loss.path, loss.meant)] : []),
      })),
};
