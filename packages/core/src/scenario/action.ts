import { z } from "zod";
import { durationSchema } from "./duration.ts";

export const actionSchema = z.strictObject({
  at: durationSchema,
  do: z.enum(["delete", "evict"], 'only "delete" and "evict" are modelled'),
  /** 0 forces the deletion. */
  gracePeriodSeconds: durationSchema.pipe(z.int("expected whole seconds")).optional(),
  workload: z.string().optional(),
  pod: z.string().optional(),
});

export type Action = z.output<typeof actionSchema>;
