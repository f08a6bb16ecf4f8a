import type { FieldPath } from "./field-path.ts";

export interface WorkloadKind {
  apiVersion: string;
  /** Where the pod's `metadata` and `spec` are. */
  templatePath: FieldPath;
  /** What its pods are for. A bare Pod may be for either. */
  purpose: "serve" | "complete" | "either";
  /** What its controller does that one pod cannot show. */
  controllerDuties?: string;
}

const template = ["spec", "template"];
const replicated = (apiVersion: string, controllerDuties: string): WorkloadKind => ({
  apiVersion,
  templatePath: template,
  purpose: "serve",
  controllerDuties,
});
const batch = (templatePath: FieldPath, controllerDuties: string): WorkloadKind => ({
  apiVersion: "batch/v1",
  templatePath,
  purpose: "complete",
  controllerDuties,
});

export const WORKLOAD_KINDS: ReadonlyMap<string, WorkloadKind> = new Map([
  ["Pod", { apiVersion: "v1", templatePath: [], purpose: "either" }],
  ["Deployment", replicated("apps/v1", "replicas, rollouts and replacement pods")],
  ["StatefulSet", replicated("apps/v1", "replicas, their order and replacement pods")],
  ["DaemonSet", replicated("apps/v1", "other nodes, rollouts and replacement pods")],
  ["ReplicaSet", replicated("apps/v1", "replicas and replacement pods")],
  ["ReplicationController", replicated("v1", "replicas and replacement pods")],
  ["Job", batch(template, "retries, backoffLimit and the Job's own deadline")],
  [
    "CronJob",
    batch(["spec", "jobTemplate", ...template], "the schedule, retries and the Job's own deadline"),
  ],
]);

/** Also finds `deployment`, so that it is refused as the server would, and not passed over. */
export const findWorkloadKind = (kind: string): WorkloadKind | undefined =>
  WORKLOAD_KINDS.get(kind) ??
  [...WORKLOAD_KINDS].find(([known]) => known.toLowerCase() === kind.toLowerCase())?.[1];

/** A custom resource may reuse a kind's name, as Knative's Service does; its group has a dot. */
export const isCustomGroup = (apiVersion: string): boolean =>
  apiVersion.slice(0, apiVersion.indexOf("/") + 1).includes(".");
