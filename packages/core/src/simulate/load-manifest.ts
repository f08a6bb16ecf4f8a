import type { z } from "zod";
import { InputError } from "../input-error.ts";
import {
  admitWorkload,
  decodeObject,
  type LostField,
  type StoredWorkload,
} from "../kubernetes/admission.ts";
import { type Autoscaler, autoscaledReplicas, autoscalerSchema } from "../kubernetes/autoscaler.ts";
import { type DisruptionBudget, disruptionBudgetSchema } from "../kubernetes/disruption-budget.ts";
import type { FieldError } from "../kubernetes/field-error.ts";
import { formatPath, valueAt } from "../kubernetes/field-path.ts";
import {
  findWorkloadKind,
  isCustomGroup,
  WORKLOAD_KINDS,
  type WorkloadKind,
} from "../kubernetes/kinds.ts";
import { type Service, serviceSchema } from "../kubernetes/objects.ts";
import {
  type PriorityClass,
  priorityClassSchema,
  priorityOf,
  type RuntimeClass,
  runtimeClassSchema,
} from "../kubernetes/pod-classes.ts";
import type { Release } from "../kubernetes/versions/release.ts";
import { LIMITS } from "../limits.ts";
import type { ManifestObject } from "../read/manifest.ts";
import { joinWords, quoted } from "../text.ts";
import { areNeighbours } from "./control-plane/service-selector.ts";
import { noteAt } from "./report/note.ts";
import type { EntryOf, Note } from "./result.ts";
import { twinMarker } from "./twin-marks.ts";

export interface Workload extends StoredWorkload {
  source: ManifestObject;
  kind: WorkloadKind;
  name: string;
  /** `Deployment/web`, with its twin mark. */
  id: string;
  /** `#2` and so on, if its pods could have the names of an earlier workload's. */
  twinMark: string;
  /** Undefined if its PriorityClass is not in the manifest. */
  priority: number | undefined;
  isAutoscaled: boolean;
}

export interface LoadedManifest {
  /** Every workload of the manifest, accepted or not. */
  submitted: ManifestObject[];
  workloads: Workload[];
  services: Service[];
  disruptionBudgets: DisruptionBudget[];
  priorityClasses: PriorityClass[];
  runtimeClasses: RuntimeClass[];
  rejections: EntryOf<"rejected">[];
  warnings: Note[];
  /** The gates behind the fields that workloads have lost. */
  lostTo: Set<string | undefined>;
  /** How many objects of each other kind there are. */
  passedOver: Map<string, number>;
}

const MOST_LOST_FIELDS = 20;

/** Submits the objects that have a part in a pod's life to the API server. */
export function loadManifest(objects: readonly ManifestObject[], release: Release): LoadedManifest {
  const loaded: LoadedManifest = {
    submitted: [],
    workloads: [],
    services: [],
    disruptionBudgets: [],
    priorityClasses: [],
    runtimeClasses: [],
    rejections: [],
    warnings: [],
    lostTo: new Set(),
    passedOver: new Map(),
  };
  const into =
    <Schema extends z.ZodType>(list: z.output<Schema>[], schema: Schema) =>
    (source: ManifestObject) => {
      const { value, lostFields, refusal } = decodeObject(source.value, source.kind, release);
      loaded.warnings.push(...lostFieldWarnings(source, lostFields));
      if (refusal) loaded.rejections.push(rejection(source, refusal));
      else list.push(schema.parse(value));
    };
  const companions = new Map([
    ["Service", into(loaded.services, serviceSchema)],
    ["PodDisruptionBudget", into(loaded.disruptionBudgets, disruptionBudgetSchema)],
    ["PriorityClass", into(loaded.priorityClasses, priorityClassSchema)],
    ["RuntimeClass", into(loaded.runtimeClasses, runtimeClassSchema)],
  ]);

  const applied = new Map<string, ManifestObject>();
  const autoscalers: Autoscaler[] = [];
  for (const object of objects) {
    const autoscaler =
      object.kind === "HorizontalPodAutoscaler" && autoscalerSchema.safeParse(object.value).data;
    if (autoscaler) {
      autoscalers.push(autoscaler);
      continue;
    }
    const { apiVersion } = object.value;
    const isCustom = typeof apiVersion === "string" && isCustomGroup(apiVersion);
    if (isCustom || !(companions.has(object.kind) || findWorkloadKind(object.kind))) {
      loaded.passedOver.set(object.kind, (loaded.passedOver.get(object.kind) ?? 0) + 1);
      continue;
    }
    const namespace = valueAt(object.value, ["metadata", "namespace"]);
    const key = `${typeof namespace === "string" ? namespace : ""}/${object.reference}`;
    if (applied.has(key)) {
      loaded.warnings.push(noteAt(object, [], "This object replaces an earlier one of its name."));
    }
    applied.set(key, object);
  }

  loaded.submitted = [...applied.values()].filter(({ kind }) => !companions.has(kind));
  checkWorkloadCount(loaded.submitted.length, objects);
  for (const object of applied.values()) companions.get(object.kind)?.(object);
  const markTwin = twinMarker(loaded.submitted);
  for (const source of loaded.submitted) {
    const kind = findWorkloadKind(source.kind);
    if (!kind) continue;
    const { outcome, lostFields } = admitWorkload(source.value, source.kind, kind, release);
    loaded.warnings.push(...lostFieldWarnings(source, lostFields));
    for (const { gate } of lostFields) loaded.lostTo.add(gate);
    if ("refusal" in outcome) {
      loaded.rejections.push(rejection(source, outcome.refusal));
      continue;
    }
    const { metadata, template, controller } = outcome.stored;
    const autoscaler = autoscalers.find(
      (each) =>
        each.spec.scaleTargetRef.name === source.name &&
        each.spec.scaleTargetRef.kind === source.kind &&
        areNeighbours(each.metadata, metadata),
    );
    const isAutoscaled = autoscaler !== undefined && "replicas" in controller;
    if (isAutoscaled) controller.replicas = autoscaledReplicas(controller.replicas, autoscaler);
    const twinMark = markTwin(source);
    loaded.workloads.push({
      ...outcome.stored,
      source,
      kind,
      name: metadata.name || metadata.generateName.replace(/-$/, ""),
      id: source.reference + twinMark,
      twinMark,
      isAutoscaled,
      priority: priorityOf(template.spec, loaded.priorityClasses),
    });
  }
  return loaded;
}

function rejection(source: ManifestObject, { path, message }: FieldError): EntryOf<"rejected"> {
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
    .slice(0, MOST_LOST_FIELDS)
    .map(({ path, message }) => noteAt(source, path, message));
  const more = fields.length - warnings.length;
  return more > 0 ? [...warnings, noteAt(source, [], `${more} more fields are lost.`)] : warnings;
}

function checkWorkloadCount(count: number, objects: readonly ManifestObject[]): void {
  if (count > LIMITS.workloads) {
    throw new InputError(
      "limit-exceeded",
      `The manifest has ${count} workloads; the limit is ${LIMITS.workloads}.`,
    );
  }
  if (count > 0) return;
  const kinds = [...new Set(objects.map(({ kind }) => kind))];
  const wanted = [...WORKLOAD_KINDS.keys()].join(", ");
  throw new InputError(
    "invalid-manifest",
    kinds.length === 0
      ? "The manifest is empty."
      : `The manifest has no pod to simulate, only ${joinWords(kinds.map(quoted))}. It needs one of: ${wanted}.`,
  );
}
