import type * as Api from "../api.generated.ts";
import {
  checkOneOf,
  duplicate,
  type FieldError,
  type FieldErrors,
  invalid,
  repeats,
  required,
  STRUCT,
  unsupported,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import type { Release } from "../versions/release.ts";
import { labelValue, qualifiedName } from "./formats.ts";
import { checkLabels, checkRequirement, checkSelector } from "./metadata.ts";
import type { PodScope } from "./pod-scope.ts";
import { checkFormat } from "./values.ts";

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";

export function* checkScheduling({ spec, path, release }: PodScope): FieldErrors {
  yield* checkLabels(spec.nodeSelector, [...path, "nodeSelector"], release);
  yield* checkNodeAffinity(
    spec.affinity?.nodeAffinity,
    [...path, "affinity", "nodeAffinity"],
    release,
  );
  for (const field of ["podAffinity", "podAntiAffinity"] as const) {
    yield* checkPodAffinity(spec.affinity?.[field], [...path, "affinity", field], release);
  }
  const isRepeat = repeats<string>();
  for (const [i, { name = "" }] of (spec.schedulingGates ?? []).entries()) {
    yield* checkFormat([...path, "schedulingGates", i], name, qualifiedName, release);
    if (isRepeat(name)) yield duplicate([...path, "schedulingGates", i], name);
  }
  for (const [i, constraint] of (spec.topologySpreadConstraints ?? []).entries()) {
    const at = (field: string) => [...path, "topologySpreadConstraints", i, field];
    const { maxSkew = 0, topologyKey, whenUnsatisfiable = "" } = constraint;
    if (maxSkew <= 0) yield invalid(at("maxSkew"), maxSkew, "must be greater than zero");
    if (!topologyKey) yield required(at("topologyKey"), "can not be empty");
    yield* checkOneOf(at("whenUnsatisfiable"), whenUnsatisfiable, [
      "DoNotSchedule",
      "ScheduleAnyway",
    ]);
  }
  for (const [i, toleration] of (spec.tolerations ?? []).entries()) {
    yield* checkToleration(toleration, [...path, "tolerations", i], release);
  }
}

function* checkToleration(
  toleration: Api.Toleration,
  path: FieldPath,
  release: Release,
): FieldErrors {
  const { key, operator = "", value = "", effect = "", tolerationSeconds } = toleration;
  const [operatorPath, effectPath] = [
    [...path, "operator"],
    [...path, "effect"],
  ];
  yield* checkFormat([...path, "key"], key || undefined, qualifiedName, release);
  if (!key && operator !== "Exists") {
    yield invalid(
      operatorPath,
      operator,
      'operator must be Exists when `key` is empty, which means "match all values and all keys"',
    );
  }
  if (tolerationSeconds !== undefined && effect !== "NoExecute") {
    yield invalid(effectPath, effect, "effect must be 'NoExecute' when `tolerationSeconds` is set");
  }
  const compares =
    release.gates.TaintTolerationComparisonOperators && ["Lt", "Gt"].includes(operator);
  if (operator === "" || operator === "Equal")
    yield* checkFormat(operatorPath, value, labelValue, release);
  else if (operator !== "Exists" && !compares)
    yield unsupported(operatorPath, operator, ["Equal", "Exists"]);
  else if (operator === "Exists" && value)
    yield invalid(operatorPath, STRUCT, "value must be empty when `operator` is 'Exists'");
  yield* checkOneOf(effectPath, effect || undefined, [
    "NoSchedule",
    "PreferNoSchedule",
    "NoExecute",
  ]);
}

const checkWeight = (weight = 0, path: FieldPath): FieldError[] =>
  weight < 1 || weight > 100
    ? [invalid([...path, "weight"], weight, "must be in the range 1-100")]
    : [];

function* checkNodeAffinity(
  affinity: Api.NodeAffinity = {},
  path: FieldPath,
  release: Release,
): FieldErrors {
  const terms = affinity[REQUIRED]?.nodeSelectorTerms ?? [];
  const termsPath = [...path, REQUIRED, "nodeSelectorTerms"];
  if (affinity[REQUIRED] && terms.length === 0)
    yield required(termsPath, "must have at least one node selector term");
  for (const [i, term] of terms.entries()) yield* checkNodeTerm(term, [...termsPath, i], release);
  for (const [i, { weight, preference }] of (affinity[PREFERRED] ?? []).entries()) {
    yield* checkWeight(weight, [...path, PREFERRED, i]);
    yield* checkNodeTerm(preference, [...path, PREFERRED, i, "preference"], release);
  }
}

function* checkNodeTerm(
  { matchExpressions = [] }: Api.NodeSelectorTerm = {},
  path: FieldPath,
  release: Release,
): FieldErrors {
  for (const [i, requirement] of matchExpressions.entries()) {
    const at = [...path, "matchExpressions", i];
    if (requirement.operator !== "Gt" && requirement.operator !== "Lt")
      yield* checkRequirement(requirement, at, release);
    else if (requirement.values?.length !== 1)
      yield required(
        [...at, "values"],
        "must be specified single value when `operator` is 'Lt' or 'Gt'",
      );
  }
}

function* checkPodAffinity(
  affinity: Api.PodAffinity = {},
  path: FieldPath,
  release: Release,
): FieldErrors {
  for (const [i, term] of (affinity[REQUIRED] ?? []).entries())
    yield* checkPodTerm(term, [...path, REQUIRED, i], release);
  for (const [i, { weight, podAffinityTerm }] of (affinity[PREFERRED] ?? []).entries()) {
    yield* checkWeight(weight, [...path, PREFERRED, i]);
    yield* checkPodTerm(podAffinityTerm, [...path, PREFERRED, i, "podAffinityTerm"], release);
  }
}

function* checkPodTerm(
  { labelSelector, topologyKey }: Api.PodAffinityTerm = {},
  path: FieldPath,
  release: Release,
): FieldErrors {
  yield* checkSelector(labelSelector, [...path, "labelSelector"], release);
  if (topologyKey)
    yield* checkFormat([...path, "topologyKey"], topologyKey, qualifiedName, release);
  else yield required([...path, "topologyKey"], "can not be empty");
}
