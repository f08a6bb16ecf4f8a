import { z } from "zod";

export interface Autoscaler {
  kind: string;
  metadata: { namespace?: string | undefined };
  /** `Deployment/web` */
  target: string;
  /** While there are any pods. */
  minReplicas: number;
  maxReplicas: number;
}

const metadata = z.object({ namespace: z.string().optional() }).prefault({});
const scaleTargetRef = z
  .object({ kind: z.string().default("Deployment"), name: z.string() })
  .transform(({ kind, name }) => `${kind}/${name}`);
const count = z.int().min(0);

const SCHEMAS = new Map<string, z.ZodType<Pick<Autoscaler, "metadata"> & { spec: Bounds }>>([
  [
    "HorizontalPodAutoscaler",
    z.object({
      metadata,
      spec: z
        .object({ scaleTargetRef, minReplicas: count.default(1), maxReplicas: count })
        .transform((spec): Bounds => [spec.scaleTargetRef, spec.minReplicas, spec.maxReplicas]),
    }),
  ],
  [
    // KEDA's.
    "ScaledObject",
    z.object({
      metadata,
      spec: z
        .object({
          scaleTargetRef,
          minReplicaCount: count.default(0),
          maxReplicaCount: count.default(100),
        })
        .transform(
          (spec): Bounds => [spec.scaleTargetRef, spec.minReplicaCount, spec.maxReplicaCount],
        ),
    }),
  ],
]);

type Bounds = [target: string, least: number, most: number];

/** Read leniently: an autoscaler is not admitted, and one that does not fit is passed over. */
export function readAutoscaler(kind: string, object: unknown): Autoscaler | undefined {
  const parsed = SCHEMAS.get(kind)?.safeParse(object).data;
  if (!parsed) return undefined;
  const [target, least, maxReplicas] = parsed.spec;
  return { kind, metadata: parsed.metadata, target, minReplicas: Math.max(1, least), maxReplicas };
}

/** Where it puts the count with no load. Only KEDA wakes a workload of 0 replicas. */
export const autoscaledReplicas = (replicas: number, { kind, minReplicas }: Autoscaler): number =>
  replicas === 0 && kind === "HorizontalPodAutoscaler" ? 0 : minReplicas;
