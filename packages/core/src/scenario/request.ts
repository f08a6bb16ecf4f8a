import { z } from "zod";
import { InputError } from "../input-error.ts";
import { type FieldPath, formatPath } from "../kubernetes/field-path.ts";
import { DEFAULT_VERSION } from "../kubernetes/versions/versions.ts";
import { LIMITS } from "../limits.ts";
import { joinWords, quoted } from "../text.ts";
import { actionSchema } from "./action.ts";
import { behaviorSchema } from "./behavior.ts";
import { durationSchema } from "./duration.ts";
import { nodeSettingsSchema } from "./node-settings.ts";

// Unquoted in YAML, 1.30 arrives as the number 1.3.
const versionSchema = z.union([z.string(), z.number().transform((version) => version.toFixed(2))]);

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
  traffic: z.strictObject({ propagationDelay: durationSchema.default(2) }).prefault({}),
  /** Simulate only this workload of the manifest. */
  workload: z.string().optional(),
  behavior: behaviorSchema.default({}),
  actions: z.array(actionSchema).max(LIMITS.actions).optional(),
  until: durationSchema.optional(),
  describeAt: durationSchema.optional(),
});

export type SimulateRequest = z.input<typeof simulateRequestSchema>;
export type Scenario = z.output<typeof simulateRequestSchema>;

export function parseScenario(request: unknown): Scenario {
  const parsed = simulateRequestSchema.safeParse(request);
  if (parsed.success) {
    const { describeAt = 0, until = Infinity } = parsed.data;
    if (describeAt <= until) return parsed.data;
    throw new InputError("invalid-request", "describeAt: it is later than until.");
  }
  const faults = parsed.error.issues.slice(0, 3).map((issue) => innermost(issue, []));
  const overLimit = faults.some(({ issue }) => issue.code === "custom" && issue.params?.limit);
  throw new InputError(
    overLimit ? "limit-exceeded" : "invalid-request",
    `${faults.map(describe).join("; ")}.`,
  );
}

interface Fault {
  issue: z.core.$ZodIssue;
  path: FieldPath;
}

/** A union fails as a whole; the useful complaint is that of the option whose type did match. */
function innermost(issue: z.core.$ZodIssue, outer: FieldPath): Fault {
  const path = [...outer, ...issue.path.filter((step) => typeof step !== "symbol")];
  if (issue.code !== "invalid_union") return { issue, path };
  const inner = issue.errors
    .flat()
    .find((option) => option.path.length > 0 || !/^invalid_(type|value)$/.test(option.code));
  return inner ? innermost(inner, path) : { issue, path };
}

function describe({ issue, path }: Fault): string {
  const field = formatPath(path).slice(0, 200) || "request";
  return issue.code === "unrecognized_keys"
    ? `${field}: unknown field ${joinWords(issue.keys.map(quoted))}`
    : `${field}: ${issue.message.replace(/^Invalid input: /, "")}`;
}
