import { InputError } from "../input-error.ts";
import { LIMITS } from "../limits.ts";
import { joinWords, quoted } from "../text.ts";
import type * as Api from "./api.generated.ts";
import { type ControllerSpec, controllerSpecOf } from "./controller-specs.ts";
import { decode } from "./decode.ts";
import { dropFields, dropPodFields, dropUntypedRollingUpdate } from "./drop-fields.ts";
import { withinFaultLimit } from "./fault-limit.ts";
import type { FieldError } from "./field-error.ts";
import { type FieldPath, formatPath, valueAt } from "./field-path.ts";
import { servedApiVersions } from "./fields.ts";
import { GATED_OBJECT_FIELDS } from "./gated-fields.ts";
import { type WorkloadKind, writtenContainers } from "./kinds.ts";
import { droppedFromJob, type LostField, unknownField } from "./lost-field.ts";
import { meantFields } from "./meant-field.ts";
import { type Metadata, metadataSchema, type PodSpec, podSpecSchema } from "./objects.ts";
import { checkDisruptionBudget } from "./validation/disruption-budget.ts";
import { checkPodsOf, checkWorkload, type Submitted } from "./validation/workload.ts";
import type { Release } from "./versions/release.ts";

export type { LostField };

export interface StoredWorkload {
  metadata: Metadata;
  template: { metadata: Metadata; spec: PodSpec };
  controller: ControllerSpec;
  /** The object is stored, but each pod made from it is refused with this message. */
  refusePod?: ((podName: string) => FieldError) | undefined;
}

export interface Admission {
  /** Either the object as the server keeps it, or the server's refusal and the field at fault. */
  outcome: { stored: StoredWorkload } | { refusal: FieldError };
  /** Fields that were sent and are not stored, each with a sentence that says why. */
  lostFields: LostField[];
  /** One by one: why the object is refused or, if it is stored, why its pods are. */
  faults: FieldError[];
}

export interface DecodedObject extends Omit<Admission, "outcome"> {
  value: unknown;
  refusal: FieldError | undefined;
}

const MOST_FAULTS_QUOTED = 10;

/** For a kind that has a part in a pod's life, but no pods. Only a disruption budget's values are checked. */
export function decodeObject(
  object: Record<string, unknown>,
  kind: string,
  release: Release,
): DecodedObject {
  const decoded = receive(object, kind, release);
  if (decoded.refusal || kind !== "PodDisruptionBudget") return decoded;
  const budget = decoded.value as Api.PodDisruptionBudget;
  const faults = withinFaultLimit(checkDisruptionBudget(budget, release));
  if (faults.length === 0) return decoded;
  return {
    ...decoded,
    faults,
    refusal: refusalOf(`${kind}.policy`, budget.metadata?.name ?? "", faults, []),
  };
}

/** What comes before validation, for any kind. */
function receive(object: Record<string, unknown>, kind: string, release: Release): DecodedObject {
  const apiVersion = typeof object.apiVersion === "string" ? object.apiVersion : "";
  const served = servedApiVersions(kind, release.version);
  if (!served.includes(apiVersion)) {
    const refusal: FieldError = {
      path: [served.length > 0 ? "apiVersion" : "kind"],
      message: `no matches for kind ${quoted(kind)} in version ${quoted(apiVersion)}`,
      advice:
        served.length > 0
          ? `Kubernetes ${release.version} serves it as ${joinWords(served)}.`
          : "Check its spelling and its capitals.",
    };
    return { value: undefined, lostFields: [], faults: [refusal], refusal };
  }
  const { value, unknownFields, mismatches } = decode(object, kind, release);
  const meantBy = meantFields(object, kind, unknownFields, release.version);
  const lostFields = [
    ...unknownFields.map((field) => unknownField(field, meantBy.get(field), release)),
    ...dropFields(value, [], GATED_OBJECT_FIELDS[kind] ?? [], release),
  ];
  const [first] = mismatches;
  const heading = `${kind} in version "${apiVersion.split("/").at(-1)}" cannot be handled as a ${kind}`;
  return {
    value,
    lostFields,
    faults: mismatches,
    refusal: first && { ...first, message: `${heading}: ${first.message}` },
  };
}

/** What the API server does with a workload: decode, drop gated fields, default, validate. */
export function admitWorkload(
  object: Record<string, unknown>,
  kind: string,
  workloadKind: WorkloadKind | undefined,
  release: Release,
): Admission {
  const { value, refusal, ...decoded } = receive(object, kind, release);
  if (refusal) return { outcome: { refusal }, ...decoded };

  // A kind that is not known has been refused by now.
  const { apiVersion = "", templatePath = [] } = workloadKind ?? {};
  const specPath = [...templatePath, "spec"];
  limitContainers(valueAt(value, specPath));
  const lostFields = [
    ...decoded.lostFields,
    ...(kind === "StatefulSet" ? dropUntypedRollingUpdate(value as Api.StatefulSet, release) : []),
    ...dropPodFields(value, specPath, release),
  ];
  const metadata = metadataSchema.parse(valueAt(value, ["metadata"]));
  const submitted = { kind, object: value as Submitted["object"], templatePath };

  const faults = withinFaultLimit(checkWorkload(submitted, release));
  if (faults.length > 0) {
    const group = apiVersion.includes("/") ? `.${apiVersion.split("/")[0]}` : "";
    return {
      outcome: { refusal: refusalOf(`${kind}${group}`, metadata.name, faults, []) },
      lostFields,
      faults,
    };
  }

  const fromJob =
    kind === "CronJob"
      ? dropFields(value, ["spec", "jobTemplate"], GATED_OBJECT_FIELDS.Job ?? [], release)
      : [];
  const podFaults = withinFaultLimit(checkPodsOf(submitted, release));
  const stored: StoredWorkload = {
    metadata,
    template: {
      metadata: metadataSchema.parse(valueAt(value, [...templatePath, "metadata"])),
      spec: podSpecSchema.parse(valueAt(value, specPath) ?? {}),
    },
    controller: controllerSpecOf(kind, value),
    refusePod:
      podFaults.length > 0
        ? (podName) => refusalOf("Pod", podName, podFaults, templatePath)
        : undefined,
  };
  return {
    outcome: { stored },
    lostFields: [...lostFields, ...fromJob.map(droppedFromJob)],
    faults: podFaults,
  };
}

function limitContainers(spec: unknown): void {
  const { length } = writtenContainers(spec);
  if (length <= LIMITS.containersPerPod) return;
  throw new InputError(
    "limit-exceeded",
    `A pod has ${length} containers; the limit is ${LIMITS.containersPerPod}.`,
  );
}

/** The server's one message for all faults. It names fields from `root`, where the refused object begins. */
function refusalOf(kind: string, name: string, faults: FieldError[], root: FieldPath): FieldError {
  const details = faults
    .slice(0, MOST_FAULTS_QUOTED)
    .map(
      ({ path, message, derivedField }) =>
        `${derivedField ?? formatPath(path.slice(root.length))}: ${message}`,
    );
  if (faults.length > details.length) details.push("…");
  const detail = details.length > 1 ? `[${details.join(", ")}]` : details[0];
  return { path: [], ...faults[0], message: `${kind} ${quoted(name)} is invalid: ${detail}` };
}
