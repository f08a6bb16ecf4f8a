import { z } from "zod";
import { durationSchema } from "./duration.ts";

/** The kubelet's configuration, by its own names. Every node has the same. */
export const nodeSettingsSchema = z.strictObject({
  shutdownGracePeriod: durationSchema.optional(),
  shutdownGracePeriodCriticalPods: durationSchema.optional(),
  shutdownGracePeriodByPodPriority: z
    .array(z.strictObject({ priority: z.int(), shutdownGracePeriodSeconds: durationSchema }))
    .max(100)
    .optional(),
  crashLoopBackOff: z
    .strictObject({
      maxContainerRestartPeriod: durationSchema.pipe(z.number().min(1).max(300)).optional(),
    })
    .optional(),
});

export type NodeSettings = z.output<typeof nodeSettingsSchema>;
