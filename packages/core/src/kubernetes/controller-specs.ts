import { z } from "zod";
import { valueAt } from "./field-path.ts";
import { labelSelectorSchema } from "./label-selector.ts";
import { intOrString, listWithHoles, numberOr, textOr } from "./zero-values.ts";

// What a controller reads of its object, with the API server's defaults.

const replicas = z.number().default(1);
const common = { selector: labelSelectorSchema.optional(), minReadySeconds: numberOr(0) };

const deploymentSchema = z.object({
  ...common,
  replicas,
  paused: z.boolean().default(false),
  progressDeadlineSeconds: z.number().default(600),
  strategy: z
    .object({
      type: textOr("RollingUpdate"),
      rollingUpdate: z
        .object({
          maxSurge: intOrString.default("25%"),
          maxUnavailable: intOrString.default("25%"),
        })
        .prefault({}),
    })
    .prefault({}),
});

const replicaSetSchema = z.object({ ...common, replicas });

const statefulSetSchema = z.object({
  ...common,
  replicas,
  podManagementPolicy: textOr("OrderedReady"),
  ordinals: z.object({ start: numberOr(0) }).prefault({}),
  updateStrategy: z
    .object({
      type: textOr("RollingUpdate"),
      rollingUpdate: z
        .object({ partition: numberOr(0), maxUnavailable: intOrString.default(1) })
        .prefault({}),
    })
    .prefault({}),
});

const daemonSetSchema = z.object({
  ...common,
  updateStrategy: z
    .object({
      type: textOr("RollingUpdate"),
      rollingUpdate: z
        .object({ maxSurge: intOrString.default(0), maxUnavailable: intOrString.default(1) })
        .prefault({}),
    })
    .prefault({}),
});

const failureRuleSchema = z.object({
  action: textOr(""),
  onExitCodes: z
    .object({
      containerName: z.string().optional(),
      operator: textOr(""),
      values: z.array(z.number()).default([]),
    })
    .optional(),
  onPodConditions: z.array(z.object({ type: textOr(""), status: textOr("True") })).default([]),
});

const jobSchema = z
  .object({
    completions: z.number().optional(),
    parallelism: z.number().optional(),
    completionMode: textOr("NonIndexed"),
    backoffLimit: z.number().optional(),
    backoffLimitPerIndex: z.number().optional(),
    maxFailedIndexes: z.number().optional(),
    activeDeadlineSeconds: z.number().optional(),
    ttlSecondsAfterFinished: z.number().optional(),
    suspend: z.boolean().default(false),
    podReplacementPolicy: z.string().optional(),
    podFailurePolicy: z.object({ rules: listWithHoles(failureRuleSchema) }).optional(),
  })
  .transform((job) => ({
    ...job,
    completions: job.completions ?? (job.parallelism === undefined ? 1 : undefined),
    parallelism: job.parallelism ?? 1,
    backoffLimit: job.backoffLimit ?? (job.backoffLimitPerIndex === undefined ? 6 : 2 ** 31 - 1),
  }));

export type DeploymentSpec = z.output<typeof deploymentSchema>;
export type ReplicaSetSpec = z.output<typeof replicaSetSchema>;
export type StatefulSetSpec = z.output<typeof statefulSetSchema>;
export type DaemonSetSpec = z.output<typeof daemonSetSchema>;
export type JobSpec = z.output<typeof jobSchema>;
export type FailureRule = z.output<typeof failureRuleSchema>;

/** The controller that makes a workload's pods: a CronJob's is that of its Job. */
export type ControllerSpec =
  | { kind: "Pod" }
  | ({ kind: "Deployment" } & DeploymentSpec)
  | ({ kind: "ReplicaSet" } & ReplicaSetSpec)
  | ({ kind: "StatefulSet" } & StatefulSetSpec)
  | ({ kind: "DaemonSet" } & DaemonSetSpec)
  | ({ kind: "Job" } & JobSpec);

/** `object` has been decoded, so its types are right. */
export function controllerSpecOf(kind: string, object: unknown): ControllerSpec {
  const at = (...path: string[]) => valueAt(object, path) ?? {};
  switch (kind) {
    case "Deployment":
      return { kind, ...deploymentSchema.parse(at("spec")) };
    case "StatefulSet":
      return { kind, ...statefulSetSchema.parse(at("spec")) };
    case "DaemonSet":
      return { kind, ...daemonSetSchema.parse(at("spec")) };
    case "ReplicaSet":
      return { kind, ...replicaSetSchema.parse(at("spec")) };
    case "ReplicationController":
      return { kind: "ReplicaSet", ...replicaSetSchema.omit({ selector: true }).parse(at("spec")) };
    case "Job":
      return { kind, ...jobSchema.parse(at("spec")) };
    case "CronJob":
      return { kind: "Job", ...jobSchema.parse(at("spec", "jobTemplate", "spec")) };
    default:
      return { kind: "Pod" };
  }
}

/** A count, or a percentage of `total` rounded as the field demands. */
export function scaledValue(value: number | string, total: number, round: "up" | "down"): number {
  if (typeof value === "number") return value;
  const exact = ((Number.parseInt(value, 10) || 0) * total) / 100;
  return round === "up" ? Math.ceil(exact) : Math.floor(exact);
}
