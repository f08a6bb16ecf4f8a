import { InputError } from "../input-error.ts";
import {
  admitWorkload,
  decodeObject,
  type LostField,
  type StoredWorkload,
} from "../kubernetes/admission.ts";

import { type FieldPath, formatPath, valueAt } from "../kubernetes/field-path.ts";
import {
  findWorkloadKind,
  isCustomGroup,
  WORKLOAD_KINDS,
  type WorkloadKind,
} from "../kubernetes/kinds.ts";
import { type Service, serviceSchema } from "../kubernetes/objects.ts";
import type { Release } from "../kubernetes/versions/release.ts";
import { LIMITS } from "../limits.ts";
import { type ManifestObject, readManifest } from "../read/manifest.ts";
import { joinWords, quoted } from "../text.ts";
import { noteAt } from "./report/note.ts";
import type { EntryOf, Note } from "./result.ts";

export interface Workload extends StoredWorkload {
  source: ManifestObject;
  kind: WorkloadKind;
  podName: string;
  podId: string;
}

export interface LoadedManifest {
  /** Every workload of the manifest, accepted or not. */
  submitted: ManifestObject[];
  workloads: Workload[];
  services: Service[];
  rejections: EntryOf<"rejected">[];
  warnings: Note[];
  /** How many objects of each other kind there are. */
  passedOver: Map<string, number>;
}

const MOST_UNKNOWN_FIELDS = 20;

/** Reads a manifest and submits its workloads and Services to the API server. */
export function loadManifest(manifest: string | unknown[], release: Release): LoadedManifest {
  const loaded: LoadedManifest = {
    submitted: [],
    workloads: [],
    services: [],
    rejections: [],
    warnings: [],
    passedOver: new Map(),
  };
  const submitted = new Map<string, [ManifestObject, WorkloadKind]>();

  for (const object of readManifest(manifest)) {
    const { apiVersion } = object.value;
    const isCustom = typeof apiVersion === "string" && isCustomGroup(apiVersion);
    const kind = isCustom ? undefined : findWorkloadKind(object.kind);
    if (kind) {
      const namespace = valueAt(object.value, ["metadata", "namespace"]);
      const key = `${typeof namespace === "string" ? namespace : ""}/${object.reference}`;
      if (submitted.has(key)) {
        loaded.warnings.push(
          noteAt(object, [], "This object replaces an earlier one of its name."),
        );
      }
      submitted.set(key, [object, kind]);
    } else if (object.kind === "Service" && !isCustom) loadService(object, release, loaded);
    else loaded.passedOver.set(object.kind, (loaded.passedOver.get(object.kind) ?? 0) + 1);
  }

  if (submitted.size === 0) throw noWorkload(loaded);
  if (submitted.size > LIMITS.workloads) {
    const message = `The manifest has ${submitted.size} workloads; the limit is ${LIMITS.workloads}.`;
    throw new InputError("limit-exceeded", message);
  }
  const podIds = new Set<string>();
  for (const [object, kind] of submitted.values())
    loadWorkload(object, kind, release, loaded, podIds);
  return loaded;
}

function loadWorkload(
  source: ManifestObject,
  kind: WorkloadKind,
  release: Release,
  loaded: LoadedManifest,
  podIds: Set<string>,
): void {
  loaded.submitted.push(source);
  const admission = admitWorkload(source.value, source.kind, kind, release);
  loaded.warnings.push(...lostFieldWarnings(source, admission.lostFields));
  if ("refusal" in admission.outcome) {
    loaded.rejections.push(rejection(source, admission.outcome.refusal));
    return;
  }

  const { stored } = admission.outcome;
  const name = stored.metadata.name || stored.metadata.generateName.replace(/-$/, "");
  // Controllers end a name with random letters; ours must not pass for one that was observed.
  const isNamedPod = source.kind === "Pod" && stored.metadata.name !== "";
  const podName = isNamedPod ? name : `${name}-${source.kind === "StatefulSet" ? "0" : "xxxxx"}`;
  let podId = podName;
  for (let n = 2; podIds.has(podId); n++) podId = `${podName}#${n}`;
  podIds.add(podId);
  loaded.workloads.push({ ...stored, source, kind, podName, podId });
}

function loadService(source: ManifestObject, release: Release, loaded: LoadedManifest): void {
  const { value, lostFields, refusal } = decodeObject(source.value, "Service", release);
  loaded.warnings.push(...lostFieldWarnings(source, lostFields));
  if (refusal) loaded.rejections.push(rejection(source, refusal));
  else loaded.services.push(serviceSchema.parse(value));
}

function rejection(
  source: ManifestObject,
  { path, message }: { path: FieldPath; message: string },
): EntryOf<"rejected"> {
  return {
    t: 0,
    kind: "rejected",
    why: `The API server refuses ${source.reference} because of ${formatPath(path)}, so it is never created.`,
    object: source.reference,
    message,
    ...source.locate(path),
  };
}

function lostFieldWarnings(source: ManifestObject, fields: LostField[]): Note[] {
  const warnings = fields
    .slice(0, MOST_UNKNOWN_FIELDS)
    .map(({ path, message }) => noteAt(source, path, message));
  const more = fields.length - warnings.length;
  return more > 0
    ? [...warnings, noteAt(source, [], `${more} more fields are unknown.`)]
    : warnings;
}

function noWorkload({ passedOver, services }: LoadedManifest): InputError {
  const kinds = [...passedOver.keys(), ...(services.length > 0 ? ["Service"] : [])];
  const wanted = [...WORKLOAD_KINDS.keys()].join(", ");
  return new InputError(
    "invalid-manifest",
    kinds.length === 0
      ? "The manifest is empty."
      : `The manifest has no pod to simulate, only ${joinWords(kinds.map(quoted))}. It needs one of: ${wanted}.`,
  );
}
