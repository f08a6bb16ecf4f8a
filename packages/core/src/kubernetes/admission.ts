import { InputError } from "../input-error.ts";
import { LIMITS } from "../limits.ts";
import { quoted } from "../text.ts";
import { type ControllerSpec, controllerSpecOf } from "./controller-specs.ts";
import { decode } from "./decode.ts";
import { dropFields, dropPodFields } from "./drop-fields.ts";
import type { FieldError } from "./field-error.ts";
import { type FieldPath, formatPath, valueAt } from "./field-path.ts";
import { servedApiVersions } from "./fields.ts";
import { GATED_OBJECT_FIELDS } from "./gated-fields.ts";
import type { WorkloadKind } from "./kinds.ts";
import { type LostField, unknownField } from "./lost-field.ts";
import { type Metadata, metadataSchema, type PodSpec, podSpecSchema } from "./objects.ts";
import { checkMetadata, checkPodSpec } from "./validate-pod.ts";
import type { Release } from "./versions/release.ts";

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
}

export type { LostField };

/** For a kind that has a part in a pod's life, but no pods: it is only decoded. */
export function decodeObject(object: Record<string, unknown>, kind: string, release: Release) {
  const given = typeof object.apiVersion === "string" ? object.apiVersion : "";
  const served = servedApiVersions(kind, release.version);
  if (!served.includes(given)) {
    const path = [served.length > 0 ? "apiVersion" : "kind"];
    const refusal: FieldError = {
      path,
      message: `no matches for kind ${quoted(kind)} in version ${quoted(given)}`,
    };
    return { value: undefined, lostFields: [], refusal };
  }
  const { value, unknownFields, mismatches } = decode(object, kind, release);
  const lostFields = [
    ...unknownFields.map((field) => unknownField(field, release)),
    ...dropFields(value, [], GATED_OBJECT_FIELDS[kind] ?? [], release),
  ];
  const prefix = `${kind} in version "${given.split("/").at(-1)}" cannot be handled as a ${kind}`;
  const refusal = mismatches[0] && {
    ...mismatches[0],
    message: `${prefix}: ${mismatches[0].message}`,
  };
  return { value, lostFields, refusal };
}

const MOST_ERRORS_QUOTED = 10;

/** What the API server does with a workload: decode, drop gated fields, default, validate. */
export function admitWorkload(
  object: Record<string, unknown>,
  kind: string,
  workloadKind: WorkloadKind,
  release: Release,
): Admission {
  const { apiVersion, templatePath } = workloadKind;
  const { value, lostFields, refusal: mismatch } = decodeObject(object, kind, release);
  const refuse = (path: FieldPath, message: string): Admission => ({
    outcome: { refusal: { path, message } },
    lostFields,
  });

  if (mismatch) return refuse(mismatch.path, mismatch.message);

  const specPath = [...templatePath, "spec"];
  const count = ["initContainers", "containers"].flatMap(
    (list) => valueAt(value, [...specPath, list]) ?? [],
  ).length;
  if (count > LIMITS.containersPerPod) {
    throw new InputError(
      "limit-exceeded",
      `A pod has ${count} containers; the limit is ${LIMITS.containersPerPod}.`,
    );
  }
  for (const field of dropPodFields(value, specPath, release)) lostFields.push(field);
  if (kind === "CronJob") {
    for (const field of dropFields(
      value,
      ["spec", "jobTemplate"],
      GATED_OBJECT_FIELDS.Job ?? [],
      release,
    ))
      lostFields.push(field);
  }
  const metadata = metadataSchema.parse(valueAt(value, ["metadata"]));
  const template = {
    metadata: metadataSchema.parse(valueAt(value, [...templatePath, "metadata"])),
    spec: podSpecSchema.parse(valueAt(value, specPath) ?? {}),
  };

  const errors = [...checkMetadata(metadata), ...checkPodSpec(template.spec, kind, workloadKind)];
  if (!errors[0])
    return {
      outcome: { stored: { metadata, template, controller: controllerSpecOf(kind, value) } },
      lostFields,
    };

  const group = apiVersion.includes("/") ? `.${apiVersion.split("/")[0]}` : "";
  const details = errors
    .slice(0, MOST_ERRORS_QUOTED)
    .map(({ path, message }) => `${formatPath(path)}: ${message}`)
    .join(", ");
  const cut = errors.length > MOST_ERRORS_QUOTED ? ", …" : "";
  const detail = errors.length > 1 ? `[${details}${cut}]` : details;
  const message = `${kind}${group} ${quoted(metadata.name)} is invalid: ${detail}`;
  return refuse(errors[0].path, message);
}
