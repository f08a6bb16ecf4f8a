import { z } from "zod";
import { InputError } from "../input-error.ts";
import { DEFAULT_VERSION } from "../kubernetes/versions/versions.ts";
import { LIMITS } from "../limits.ts";
import { parseRequest } from "../parse-request.ts";
import { actionSchema } from "./action.ts";
import { behaviorSchema } from "./behavior.ts";
import { durationSchema } from "./duration.ts";
import { nodeSettingsSchema } from "./node-settings.ts";

// Unquoted in YAML, 1.30 arrives as the number 1.3.
const versionSchema = z.union([z.string(), z.number().transform((version) => version.toFixed(2))]);

/** Chance goes the same way throughout a run: for the soonest outcome, the usual one or the last. */
export const TIMINGS = ["earliest", "typical", "latest"] as const;
export type Timing = (typeof TIMINGS)[number];

/** In seconds. */
export const DEFAULT_PROPAGATION_DELAY = 2;

export const simulateRequestSchema = z.strictObject({
  /** The format of a stored scenario. */
  version: z.literal([1, "1"], "this Podlife reads scenarios of version 1").optional(),
  manifest: z.union(
    [z.string(), z.array(z.unknown())],
    "expected YAML or JSON text, or an array of objects",
  ),
  kubernetes: versionSchema.default(DEFAULT_VERSION),
  /** Another version, to be told what differs there. */
  compare: versionSchema.optional(),
  featureGates: z.record(z.string(), z.boolean()).default({}),
  node: nodeSettingsSchema.optional(),
  nodes: z.int().min(1).max(LIMITS.nodes).optional(),
  traffic: z
    .strictObject({ propagationDelay: durationSchema.default(DEFAULT_PROPAGATION_DELAY) })
    .prefault({}),
  /** Simulate only this workload of the manifest. */
  workload: z.string().optional(),
  behavior: behaviorSchema.default({}),
  actions: z.array(actionSchema).max(LIMITS.actions).optional(),
  until: durationSchema.optional(),
  timing: z.enum(TIMINGS).default("typical"),
  describeAt: durationSchema.optional(),
});

export type SimulateRequest = z.input<typeof simulateRequestSchema>;
export type Scenario = z.output<typeof simulateRequestSchema>;

export function parseScenario(request: unknown): Scenario {
  const scenario = parseRequest(simulateRequestSchema, request);
  const { describeAt = 0, until = Infinity } = scenario;
  if (describeAt <= until) return scenario;
  throw new InputError("invalid-request", "describeAt: it is later than until.");
}
