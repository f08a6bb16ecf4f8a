import { z } from "zod";
import { simulateRequestSchema } from "../scenario/request.ts";

const { manifest, kubernetes, featureGates, behavior, node } = simulateRequestSchema.shape;

export const validateRequestSchema = z.strictObject({
  manifest,
  kubernetes,
  featureGates,
  behavior,
  node,
});

export type ValidateRequest = z.input<typeof validateRequestSchema>;
