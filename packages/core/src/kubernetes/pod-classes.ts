import { z } from "zod";
import { metadataSchema, type PodSpec } from "./objects.ts";
import { intOrString, numberOr } from "./zero-values.ts";

// Objects from which admission fills in a pod's priority and overhead.

export const priorityClassSchema = z.object({
  metadata: metadataSchema,
  value: numberOr(0),
  globalDefault: z.boolean().default(false),
});

export const runtimeClassSchema = z.object({
  metadata: metadataSchema,
  overhead: z.object({ podFixed: z.record(z.string(), intOrString).optional() }).optional(),
});

export type PriorityClass = z.output<typeof priorityClassSchema>;
export type RuntimeClass = z.output<typeof runtimeClassSchema>;

export const CRITICAL_PRIORITY = 2_000_000_000;

const BUILT_IN = new Map([
  ["system-cluster-critical", CRITICAL_PRIORITY],
  ["system-node-critical", CRITICAL_PRIORITY + 1000],
]);

/** Undefined if the pod names a class that is not among these. */
export function priorityOf(
  { priority, priorityClassName }: PodSpec,
  classes: readonly PriorityClass[],
): number | undefined {
  if (!priorityClassName)
    return priority ?? classes.find(({ globalDefault }) => globalDefault)?.value ?? 0;
  return (
    BUILT_IN.get(priorityClassName) ??
    classes.find(({ metadata }) => metadata.name === priorityClassName)?.value ??
    priority
  );
}

export const overheadOf = (
  { runtimeClassName, overhead }: PodSpec,
  classes: readonly RuntimeClass[],
) =>
  classes.find(({ metadata }) => metadata.name === runtimeClassName)?.overhead?.podFixed ??
  overhead;
