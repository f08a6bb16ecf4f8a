import { z } from "zod";
import { labelSelectorSchema, selects } from "./label-selector.ts";
import { metadataSchema } from "./objects.ts";
import { intOrString } from "./zero-values.ts";

export const disruptionBudgetSchema = z.object({
  apiVersion: z.string().optional(),
  metadata: metadataSchema,
  spec: z
    .object({
      selector: labelSelectorSchema.optional(),
      minAvailable: intOrString.optional(),
      maxUnavailable: intOrString.optional(),
      unhealthyPodEvictionPolicy: z.string().optional(),
    })
    .prefault({}),
});

export type DisruptionBudget = z.output<typeof disruptionBudgetSchema>;

export function budgetSelects(
  { apiVersion, spec: { selector } }: DisruptionBudget,
  podLabels: Record<string, string>,
): boolean {
  if (!selector) return false;
  const isEmpty = Object.keys(selector.matchLabels).length + selector.matchExpressions.length === 0;
  // An empty selector means every pod in policy/v1, and none before that.
  return isEmpty ? apiVersion === "policy/v1" : selects(selector, podLabels);
}
