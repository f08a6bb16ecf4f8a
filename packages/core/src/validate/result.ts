import { z } from "zod";
import { BASES } from "../kubernetes/versions/versions.ts";

/** Gravest first. */
export const SEVERITIES = ["error", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const findingSchema = z.object({
  rule: z.string(),
  severity: z.enum(SEVERITIES),
  message: z.string(),
  /** `Deployment/web` */
  object: z.string(),
  path: z.string(),
  /** Both count from 1. A manifest that was given as objects has neither. */
  line: z.number().optional(),
  column: z.number().optional(),
});

export const validateResultSchema = z.object({
  kubernetes: z.string(),
  basis: z.enum(BASES),
  /** Whether the API server takes every workload under strict field validation, where it has that. */
  accepted: z.boolean(),
  summary: z.string(),
  /** In the order of the manifest. */
  findings: z.array(findingSchema),
  /** How many objects were checked. */
  checked: z.number(),
  /** By kind, how many objects have no part in a pod's life. */
  passedOver: z.record(z.string(), z.number()),
});

export type Finding = z.output<typeof findingSchema>;
export type ValidateResult = z.output<typeof validateResultSchema>;
