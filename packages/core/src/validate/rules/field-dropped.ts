import type { LostField } from "../../kubernetes/lost-field.ts";
import type { Rule } from "../rule.ts";
import { lossMessage } from "../troubles.ts";

const droppedRule = (id: string, wanted: LostField["cause"]): Rule => ({
  id,
  check: ({ losses }) =>
    losses
      .filter(({ cause }) => cause === wanted)
      .map((loss) => ({
        severity: loss.isMinor && !loss.refusal ? "warning" : "error",
        path: loss.path,
        message: lossMessage(loss),
      })),
});

/** That version has the field, but its gate is off, so the stored object lacks it. */
export const fieldDropped = droppedRule("field-dropped", "dropped");

/** The same, one step later: the stored CronJob has the field, and its Jobs lack it. */
export const jobFieldDropped = droppedRule("job-field-dropped", "dropped-from-job");
