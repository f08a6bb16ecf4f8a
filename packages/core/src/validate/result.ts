import { z } from "zod";
import { editSchema } from "../kubernetes/edit.ts";
import { podResourcesSchema } from "../kubernetes/resources.ts";
import { BASES } from "../kubernetes/versions/versions.ts";
import { type SimulateRequest, simulateRequestSchema } from "../scenario/request.ts";

/** Gravest first. */
export const SEVERITIES = ["error", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

const place = {
  /** `Deployment/web`; empty for a document that could not be read. */
  object: z.string(),
  namespace: z.string().optional(),
  file: z.string().optional(),
  /** Both count from 1. A manifest that was given as objects has neither. */
  line: z.number().optional(),
  column: z.number().optional(),
  /** The template that Helm rendered it from. `line` is not a line of that. */
  chartFile: z.string().optional(),
};

const fixSchema = z.object({
  summary: z.string(),
  /** The API server takes the result, and the simulator shows the fault gone and no new one. */
  proven: z.boolean(),
  /** As a clause. */
  unprovenBecause: z.string().optional(),
  /** Each as a clause. */
  assumptions: z.array(z.string()),
  /** To the finding's object, in order; none for advice that is only words. */
  edits: z.array(editSchema),
});

const excerptSchema = z.object({
  /** The line of `lines[0]`. */
  firstLine: z.int(),
  /** As written, with `…` for whatever could be a secret. */
  lines: z.array(z.string()),
  /** The field's place in its line as shown, from 1, and how many characters to underline. */
  column: z.int(),
  length: z.int(),
});

export const findingSchema = z.object({
  rule: z.string(),
  severity: z.enum(SEVERITIES),
  message: z.string(),
  ...place,
  container: z.string().optional(),
  path: z.string(),
  excerpt: excerptSchema.optional(),
  /** The other objects that have a part in it. */
  related: z.array(z.object(place)).optional(),
  /** A simulate request that shows it, with a manifest that is reduced to lifecycle fields. */
  scenario: z
    .custom<SimulateRequest>((value) => simulateRequestSchema.safeParse(value).success)
    .optional(),
  fix: fixSchema.optional(),
});

/** In seconds, from the earliest run and the latest. */
const rangeSchema = z.object({ earliest: z.number(), latest: z.number() });

const judged = {
  /** What the app is stated to need, in seconds. */
  needs: z.number().optional(),
  /** `close`: it can go either way. */
  verdict: z.enum(["fits", "close", "exceeds"]).optional(),
  why: z.string(),
};

/** A figure that is absent has no limit, or could not be measured; `why` says which. */
const containerBudgetsSchema = z.object({
  name: z.string(),
  role: z.enum(["init", "sidecar", "app"]),
  start: z.object({ killedAfter: rangeSchema.optional(), ...judged }),
  drain: z.object({ seconds: z.number().optional(), ...judged }),
  hang: z.object({
    unreadyAfter: rangeSchema.optional(),
    killedAfter: rangeSchema.optional(),
    why: z.string(),
  }),
});

const podBudgetsSchema = z.object({
  ...place,
  containers: z.array(containerBudgetsSchema),
  resources: podResourcesSchema,
});

export const validateResultSchema = z.object({
  kubernetes: z.string(),
  basis: z.enum(BASES),
  /** Whether the API server takes every workload under strict field validation, where it has that. */
  accepted: z.boolean(),
  summary: z.string(),
  /** In the order of the files, and of the lines in each. */
  findings: z.array(findingSchema),
  budgets: z.array(podBudgetsSchema).optional(),
  /** How many objects were checked. */
  checked: z.number(),
  /** By kind, how many objects have no part in a pod's life. */
  passedOver: z.record(z.string(), z.number()),
  /** How many findings are left out, and by what. */
  hidden: z.object({ annotation: z.number(), baseline: z.number() }),
});

export type Place = z.output<z.ZodObject<typeof place>>;
export type Fix = z.output<typeof fixSchema>;
export type Finding = z.output<typeof findingSchema>;
export type ContainerBudgets = z.output<typeof containerBudgetsSchema>;
export type PodBudgets = z.output<typeof podBudgetsSchema>;
export type ValidateResult = z.output<typeof validateResultSchema>;
