import { InputError } from "../input-error.ts";
import { LIMITS } from "../limits.ts";
import { quoted } from "../text.ts";
import { type ControllerSpec, controllerSpecOf } from "./controller-specs.ts";
import { decode, homeOfField } from "./decode.ts";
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

export interface LostField {
  path: FieldPath;
  cause: "unknown" | "dropped";
  message: string;
}

const GATED = [
  { path: ["restartPolicy"], gate: "ContainerRestartRules" },
  { path: ["restartPolicyRules"], gate: "ContainerRestartRules" },
  { path: ["lifecycle", "stopSignal"], gate: "ContainerStopSignals" },
] as const;

function unknownField(path: FieldPath): LostField {
  const field = String(path.at(-1));
  const home = homeOfField(field);
  const message = `Unknown field ${quoted(field)} has no effect${home ? ` (${home})` : ""}: Helm discards it, as is done here, and kubectl apply refuses the object.`;
  return { path, cause: "unknown", message };
}

/** For a kind that has a part in a pod's life, but no pods: it is only decoded. */
export function decodeObject(object: Record<string, unknown>, kind: string, _release: Release) {
  const { value, unknownFields, mismatch } = decode(object, kind);
  return { value, lostFields: unknownFields.map(unknownField), refusal: mismatch };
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
  for (const field of dropGatedFields(value, specPath, release)) lostFields.push(field);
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

function dropGatedFields(object: unknown, specPath: FieldPath, release: Release): LostField[] {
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

  const dropped: LostField[] = [];
  for (const containerPath of containerPaths) {
    for (const { path, gate } of GATED) {
      if (release.gates[gate]) continue;
      const parent = valueAt(object, [...containerPath, ...path.slice(0, -1)]);
      const field = String(path.at(-1));
      if (!isRecord(parent) || parent[field] === undefined) continue;
      const makesSidecar =
        field === "restartPolicy" && containerPath.at(-2) === "initContainers" && isSidecar(parent);
      if (makesSidecar) continue;
      delete parent[field];
      const message = `${field} has no effect: Kubernetes ${release.version} drops it without a word, as the ${gate} feature gate is off.`;
      dropped.push({ path: [...containerPath, ...path], cause: "dropped", message });
    }
  }
  return dropped;
}
