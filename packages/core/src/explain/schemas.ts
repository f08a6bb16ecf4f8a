import { z } from "zod";
import { BASES } from "../kubernetes/versions/versions.ts";
import { simulateRequestSchema } from "../scenario/request.ts";

export const explainRequestSchema = z.strictObject({
  /** Whatever a person typed or pasted. */
  text: z.string(),
  kubernetes: simulateRequestSchema.shape.kubernetes,
});

export const explainResultSchema = z.object({
  kubernetes: z.string(),
  basis: z.enum(BASES),
  /** What was read, and what was not. */
  answer: z.string(),
  topic: z.string().nullable(),
  diagnoses: z.array(z.never()),
  /** As `kubectl get pods` shows them on that version. */
  pods: z.array(
    z.object({ name: z.string(), ready: z.string(), status: z.string(), restarts: z.number() }),
  ),
});

export type ExplainRequest = z.input<typeof explainRequestSchema>;
export type ExplainResult = z.output<typeof explainResultSchema>;
