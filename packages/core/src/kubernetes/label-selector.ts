import { z } from "zod";
import { labels, textOr, texts } from "./zero-values.ts";

export const labelSelectorSchema = z.object({
  matchLabels: labels,
  matchExpressions: z
    .array(z.object({ key: textOr(""), operator: textOr(""), values: texts }))
    .default([]),
});

export type LabelSelector = z.output<typeof labelSelectorSchema>;

export function selects(selector: LabelSelector, podLabels: Record<string, string>): boolean {
  const labelOf = (key: string) => (Object.hasOwn(podLabels, key) ? podLabels[key] : undefined);
  return (
    Object.entries(selector.matchLabels).every(([key, value]) => labelOf(key) === value) &&
    selector.matchExpressions.every(({ key, operator, values }) => {
      const value = labelOf(key);
      if (operator === "Exists") return value !== undefined;
      if (operator === "DoesNotExist") return value === undefined;
      return (value !== undefined && values.includes(value)) === (operator === "In");
    })
  );
}
