import type { Rule } from "../rule.ts";
import { lossMessage } from "../troubles.ts";

/** That version has no such field: it is misspelt, misplaced or too new. */
export const fieldUnknown: Rule = {
  id: "field-unknown",
  check: ({ losses }) =>
    losses
      .filter(({ cause }) => cause === "unknown")
      .map((loss) => ({ severity: "error", path: loss.path, message: lossMessage(loss) })),
};
