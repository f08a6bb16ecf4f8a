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

type Labels = Record<string, string>;
const pairsOf = (labels: Labels) => Object.entries(labels).map(([key, value]) => `${key}=${value}`);

/** Selectors, filed so that a pod need not be held against every one. */
export class LabelIndex<Item> {
  readonly #filed = new Map<string, { item: Item; order: number }[]>();

  constructor(items: readonly Item[], requiredBy: (item: Item) => Labels) {
    const lengthOf = (pair: string) => this.#filed.get(pair)?.length ?? 0;
    items.forEach((item, order) => {
      const [rarest = ""] = pairsOf(requiredBy(item)).sort((a, b) => lengthOf(a) - lengthOf(b));
      const shelf = this.#filed.get(rarest) ?? [];
      this.#filed.set(rarest, shelf);
      shelf.push({ item, order });
    });
  }

  /** In their first order, all that may select these labels, and some that do not. */
  within(labels: Labels): Item[] {
    return ["", ...pairsOf(labels)]
      .flatMap((pair) => this.#filed.get(pair) ?? [])
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }
}
