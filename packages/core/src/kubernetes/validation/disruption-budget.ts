import type * as Api from "../api.generated.ts";
import { checkOneOf, type FieldErrors, invalid, STRUCT } from "../field-error.ts";
import type { Release } from "../versions/release.ts";
import { checkSelector } from "./metadata.ts";
import { budgetAt } from "./strategies.ts";

export function* checkDisruptionBudget(
  { spec = {} }: Api.PodDisruptionBudget,
  release: Release,
): FieldErrors {
  if (spec.minAvailable !== undefined && spec.maxUnavailable !== undefined) {
    yield invalid(["spec"], STRUCT, "minAvailable and maxUnavailable cannot be both set");
  }
  for (const field of ["minAvailable", "maxUnavailable"] as const) {
    const { malformed, overAll } = budgetAt(["spec", field], spec[field] ?? 0, release);
    yield* [...malformed, ...overAll];
  }
  yield* checkSelector(spec.selector, ["spec", "selector"], release);
  yield* checkOneOf(["spec", "unhealthyPodEvictionPolicy"], spec.unhealthyPodEvictionPolicy, [
    "AlwaysAllow",
    "IfHealthyBudget",
  ]);
}
