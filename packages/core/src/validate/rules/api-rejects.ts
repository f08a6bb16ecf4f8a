import type { Rule } from "../rule.ts";

/** The API server refuses the object, or every pod that is made from it. */
export const apiRejects: Rule = {
  id: "api-rejects",
  check: ({ refusals }) =>
    refusals.map(({ path, sentence, cause }) => ({
      severity: "error",
      path,
      message: cause ? `${sentence} ${cause.message}` : sentence,
    })),
};
