import type * as Api from "../api.generated.ts";
import {
  checkNotNegative,
  type FieldError,
  type FieldErrors,
  forbidden,
  invalid,
  invalidFor,
  required,
  STRUCT,
  unsupported,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import type { Release } from "../versions/release.ts";
import { percent } from "./formats.ts";
import { printIntOrString } from "./values.ts";

/** As the server reads it: a percentage is its number, and other text is 0 unless it is a number. */
const numberIn = (value: number | string) => Number(String(value).replace(/^(\d+)%$/, "$1")) || 0;

/** A count or a percentage of the pods. */
export function budgetAt(path: FieldPath, value: number | string, release: Release) {
  const fault = (detail: string) => invalid(path, printIntOrString(value, release), detail);
  const isText = typeof value === "string";
  const malformed = isText
    ? percent(value).map(fault)
    : invalidFor(path, value, value < 0 ? ["must be greater than or equal to 0"] : []);
  const overAll: FieldError[] =
    isText && malformed.length === 0 && numberIn(value) > 100
      ? [fault("must not be greater than 100%")]
      : [];
  return {
    path,
    fault,
    malformed,
    overAll,
    isZero: malformed.length === 0 && numberIn(value) === 0,
  };
}

export function* checkDeploymentStrategy(
  { type, rollingUpdate }: Api.DeploymentStrategy = {},
  release: Release,
): FieldErrors {
  const path = ["spec", "strategy", "rollingUpdate"];
  if (type === "Recreate") {
    if (rollingUpdate)
      yield forbidden(path, "may not be specified when strategy `type` is 'Recreate'");
    return;
  }
  if (type && type !== "RollingUpdate")
    return yield unsupported(["spec", "strategy", "type"], STRUCT, ["Recreate", "RollingUpdate"]);
  const unavailable = budgetAt(
    [...path, "maxUnavailable"],
    rollingUpdate?.maxUnavailable ?? "25%",
    release,
  );
  const surge = budgetAt([...path, "maxSurge"], rollingUpdate?.maxSurge ?? "25%", release);
  yield* [...unavailable.malformed, ...surge.malformed, ...unavailable.overAll];
  if (unavailable.isZero && surge.isZero)
    yield unavailable.fault("may not be 0 when `maxSurge` is 0");
}

export function* checkDaemonSetStrategy(
  { type, rollingUpdate }: Api.DaemonSetUpdateStrategy = {},
  release: Release,
): FieldErrors {
  const path = ["spec", "updateStrategy", "rollingUpdate"];
  if (type === "OnDelete") return;
  if (type && type !== "RollingUpdate")
    return yield unsupported(["spec", "updateStrategy", "type"], STRUCT, [
      "RollingUpdate",
      "OnDelete",
    ]);
  const unavailable = budgetAt(
    [...path, "maxUnavailable"],
    rollingUpdate?.maxUnavailable ?? 1,
    release,
  );
  const surge = budgetAt([...path, "maxSurge"], rollingUpdate?.maxSurge ?? 0, release);
  const faults = [
    ...unavailable.malformed,
    ...surge.malformed,
    ...unavailable.overAll,
    ...surge.overAll,
  ];
  if (faults.length > 0) return yield* faults;

  if (unavailable.isZero && surge.isZero) {
    yield release.gates.DaemonSetUpdateSurge
      ? required(unavailable.path, "cannot be 0 when maxSurge is 0")
      : { ...unavailable.fault("cannot be 0"), needs: surge.path };
  } else if (!unavailable.isZero && !surge.isZero) {
    yield {
      ...surge.fault("may not be set when maxUnavailable is non-zero"),
      advice: "maxUnavailable is 1 unless it is set.",
    };
  }
}

export function* checkStatefulSetStrategy(
  { type, rollingUpdate }: Api.StatefulSetUpdateStrategy = {},
  release: Release,
): FieldErrors {
  const path = ["spec", "updateStrategy", "rollingUpdate"];
  if (type && type !== "RollingUpdate" && type !== "OnDelete") {
    return yield invalid(
      ["spec", "updateStrategy", "type"],
      STRUCT,
      "must be 'RollingUpdate' or 'OnDelete'",
    );
  }
  if (!rollingUpdate) return;
  if (type === "OnDelete")
    return yield invalid(path, STRUCT, "only allowed for updateStrategy 'RollingUpdate'");
  yield* checkNotNegative(path, rollingUpdate, "partition");
  const unavailable = budgetAt(
    [...path, "maxUnavailable"],
    rollingUpdate.maxUnavailable ?? 1,
    release,
  );
  yield* [...unavailable.malformed, ...unavailable.overAll];
  if (unavailable.isZero) yield unavailable.fault("cannot be 0");
}
