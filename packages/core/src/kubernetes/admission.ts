import { InputError } from "../input-error.ts";
import { LIMITS } from "../limits.ts";
import { quoted } from "../text.ts";
import { decode } from "./decode.ts";
import type { FieldError } from "./field-error.ts";
import { type FieldPath, formatPath, isRecord, valueAt } from "./field-path.ts";
import { WORKLOAD_KINDS, type WorkloadKind } from "./kinds.ts";
import {
  isSidecar,
  type Metadata,
  metadataSchema,
  type PodSpec,
  podSpecSchema,
} from "./objects.ts";
import { checkMetadata, checkPodSpec } from "./validate-pod.ts";
import type { GatedField, Release } from "./versions.ts";

export interface StoredWorkload {
  metadata: Metadata;
  template: { metadata: Metadata; spec: PodSpec };
}

export interface Admission {
  /** Either the object as the server keeps it, or the server's refusal and the field at fault. */
  outcome: { stored: StoredWorkload } | { refusal: FieldError };
  unknownFields: FieldPath[];
  droppedFields: GatedField[];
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
  const { value, unknownFields, mismatch } = decode(object, kind);
  const refuse = (path: FieldPath, message: string): Admission => ({
    outcome: { refusal: { path, message } },
    unknownFields,
    droppedFields: [],
  });

  if (object.apiVersion !== apiVersion || !WORKLOAD_KINDS.has(kind)) {
    const given = typeof object.apiVersion === "string" ? object.apiVersion : "";
    return refuse(
      [WORKLOAD_KINDS.has(kind) ? "apiVersion" : "kind"],
      `no matches for kind "${kind}" in version ${quoted(given)}`,
    );
  }
  if (mismatch) {
    const message = `${kind} in version "v1" cannot be handled as a ${kind}: ${mismatch.message}`;
    return refuse(mismatch.path, message);
  }

  const specPath = [...templatePath, "spec"];
  const droppedFields = dropGatedFields(value, specPath, release);
  const metadata = metadataSchema.parse(valueAt(value, ["metadata"]));
  const template = {
    metadata: metadataSchema.parse(valueAt(value, [...templatePath, "metadata"])),
    spec: podSpecSchema.parse(valueAt(value, specPath) ?? {}),
  };

  const errors = [...checkMetadata(metadata), ...checkPodSpec(template.spec, kind, workloadKind)];
  if (!errors[0])
    return { outcome: { stored: { metadata, template } }, unknownFields, droppedFields };

  const group = apiVersion.includes("/") ? `.${apiVersion.split("/")[0]}` : "";
  const details = errors
    .slice(0, MOST_ERRORS_QUOTED)
    .map(({ path, message }) => `${formatPath(path)}: ${message}`)
    .join(", ");
  const cut = errors.length > MOST_ERRORS_QUOTED ? ", …" : "";
  const detail = errors.length > 1 ? `[${details}${cut}]` : details;
  const message = `${kind}${group} ${quoted(metadata.name)} is invalid: ${detail}`;
  return { ...refuse(errors[0].path, message), droppedFields };
}

function dropGatedFields(object: unknown, specPath: FieldPath, release: Release): GatedField[] {
  const containerPaths = (["initContainers", "containers"] as const).flatMap((list) => {
    const containers = valueAt(object, [...specPath, list]);
    return Array.isArray(containers) ? containers.map((_, i) => [...specPath, list, i]) : [];
  });
  if (containerPaths.length > LIMITS.containersPerPod) {
    throw new InputError(
      "limit-exceeded",
      `A pod has ${containerPaths.length} containers; the limit is ${LIMITS.containersPerPod}.`,
    );
  }

  const dropped: GatedField[] = [];
  for (const containerPath of containerPaths) {
    for (const { path, gate } of release.gatedContainerFields) {
      const parent = valueAt(object, [...containerPath, ...path.slice(0, -1)]);
      const field = String(path.at(-1));
      if (!isRecord(parent) || parent[field] === undefined) continue;
      const makesSidecar =
        field === "restartPolicy" && containerPath.at(-2) === "initContainers" && isSidecar(parent);
      if (makesSidecar) continue;
      delete parent[field];
      dropped.push({ path: [...containerPath, ...path], gate });
    }
  }
  return dropped;
}
