import { z } from "zod";

/** Read leniently: an autoscaler is not admitted, and one that does not fit is passed over. */
export const autoscalerSchema = z.object({
  metadata: z.object({ namespace: z.string().optional() }).prefault({}),
  spec: z.object({
    scaleTargetRef: z.object({ kind: z.string(), name: z.string() }),
    minReplicas: z.int().min(1).default(1),
    maxReplicas: z.int().min(1),
  }),
});

export type Autoscaler = z.output<typeof autoscalerSchema>;

/** Where it puts the count with no load. It leaves a workload of 0 replicas alone. */
export const autoscaledReplicas = (replicas: number, { spec }: Autoscaler): number =>
  replicas === 0 ? 0 : Math.min(Math.max(replicas, spec.minReplicas), spec.maxReplicas);
