import { quoted } from "../../text.ts";
import type * as Api from "../api.generated.ts";
import { itemsOf } from "../drop-fields.ts";
import {
  checkAtMost,
  checkOneOf,
  duplicate,
  type FieldError,
  type FieldErrors,
  invalid,
  repeats,
  required,
  STRUCT,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import type { Release } from "../versions/release.ts";
import { qualifiedName } from "./formats.ts";
import { checkFormat } from "./values.ts";

const MOST_RULES = 20;

const checkChoice = (
  path: FieldPath,
  value: string | undefined,
  supported: string[],
): FieldError[] =>
  value
    ? checkOneOf(path, value, supported)
    : [required(path, `valid values: [${supported.map(quoted).join(" ")}]`)];

export function* checkFailurePolicy(
  job: Api.JobSpec,
  jobPath: FieldPath,
  release: Release,
): FieldErrors {
  const path = [...jobPath, "podFailurePolicy", "rules"];
  const rules = itemsOf(job.podFailurePolicy?.rules);
  const { initContainers = [], containers = [] } = job.template?.spec ?? {};
  const containerNames = new Set([...initContainers, ...containers].map(({ name }) => name));
  const actions = [
    "Count",
    ...(release.apiServer.knowsFailIndex ? ["FailIndex"] : []),
    "FailJob",
    "Ignore",
  ];

  const isTemplate = jobPath.includes("jobTemplate");
  const defaultStatus = isTemplate && !release.apiServer.defaultsConditionInCronJob ? "" : "True";

  yield* checkAtMost(path, rules, MOST_RULES);
  for (const [i, { action, onExitCodes, onPodConditions = [] }] of rules) {
    const at = (...steps: FieldPath) => [...path, i, ...steps];
    yield* checkChoice(at("action"), action, actions);
    if (
      action === "FailIndex" &&
      actions.includes(action) &&
      job.backoffLimitPerIndex === undefined
    ) {
      yield invalid(at("action"), action, "requires the backoffLimitPerIndex to be set");
    }
    if (onExitCodes) yield* checkExitCodes(onExitCodes, containerNames, at("onExitCodes"));
    yield* checkAtMost(at("onPodConditions"), onPodConditions, MOST_RULES);
    for (const [j, { type = "", status }] of onPodConditions.entries()) {
      yield* checkFormat(at("onPodConditions", j, "type"), type, qualifiedName, release);
      yield* checkChoice(at("onPodConditions", j, "status"), status || defaultStatus, [
        "False",
        "True",
        "Unknown",
      ]);
    }
    if (Boolean(onExitCodes) === onPodConditions.length > 0) {
      const detail = onExitCodes
        ? "both OnExitCodes and OnPodConditions is not supported"
        : "one of OnExitCodes and OnPodConditions is required";
      yield invalid(at(), { text: "" }, `specifying ${detail}`);
    }
  }
}

function* checkExitCodes(
  { containerName, operator, values = [] }: Api.PodFailurePolicyOnExitCodesRequirement,
  containerNames: ReadonlySet<string | undefined>,
  path: FieldPath,
): FieldErrors {
  yield* checkChoice([...path, "operator"], operator, ["In", "NotIn"]);
  if (containerName !== undefined && !containerNames.has(containerName)) {
    yield invalid(
      [...path, "containerName"],
      containerName,
      "must be one of the container or initContainer names in the pod template",
    );
  }
  const valuesPath = [...path, "values"];
  if (values.length === 0) yield invalid(valuesPath, STRUCT, "at least one value is required");
  yield* checkAtMost(valuesPath, values, 255);
  const isRepeat = repeats<number>();
  for (const [i, code] of values.entries()) {
    if (operator === "In" && code === 0)
      yield invalid([...valuesPath, i], code, "must not be 0 for the In operator");
    if (isRepeat(code)) yield duplicate([...valuesPath, i], code);
  }
  if (values.some((code, i) => code < (values[i - 1] ?? code)))
    yield invalid(valuesPath, STRUCT, "must be ordered");
}

export function* checkSuccessPolicy(
  { rules = [] }: Api.SuccessPolicy,
  completions: number,
  policyPath: FieldPath,
): FieldErrors {
  const path = [...policyPath, "rules"];
  if (rules.length === 0)
    yield required(
      path,
      "at least one rules must be specified when the successPolicy is specified",
    );
  yield* checkAtMost(path, rules, MOST_RULES);
  for (const [i, { succeededCount: count, succeededIndexes: indexes }] of rules.entries()) {
    if (count === undefined && indexes === undefined) {
      yield required(
        [...path, i],
        "at least one of succeededCount or succeededIndexes must be specified",
      );
    }
    const fault = indexes && faultOfIndexes(indexes, completions);
    if (fault)
      yield invalid(
        [...path, i, "succeededIndexes"],
        indexes,
        `error parsing succeededIndexes: ${fault}`,
      );
    if (count !== undefined && (count < 0 || count > completions)) {
      const detail =
        count < 0
          ? "must be greater than or equal to 0"
          : `must be less than or equal to ${completions} (the number of specified completions)`;
      yield invalid([...path, i, "succeededCount"], count, detail);
    }
  }
}

/** For a list such as `0,3-5`. */
function faultOfIndexes(indexes: string, completions: number): string | undefined {
  let previous = -1;
  for (const interval of indexes.split(",")) {
    const ends = interval.split("-");
    if (ends.length > 2)
      return `the fragment ${quoted(interval)} violates the requirement that an index interval can have at most two parts separated by '-'`;
    for (const end of ends) {
      if (!/^\+?\d+$/.test(end))
        return `cannot convert string to integer for index: ${quoted(end)}`;
      if (Number(end) >= completions) return `too large index: ${quoted(end)}`;
      if (Number(end) <= previous)
        return `non-increasing order, previous: ${previous}, current: ${Number(end)}`;
      previous = Number(end);
    }
  }
  return undefined;
}
