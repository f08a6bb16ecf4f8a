import { z } from "zod";
import { HOOK_KINDS, PROBE_KINDS } from "../kubernetes/objects.ts";
import { PHASES } from "../kubernetes/pod-status.ts";
import { BASES } from "../kubernetes/versions/versions.ts";

const entry = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({
    /** Seconds since the objects were created. */
    t: z.number(),
    kind: z.literal(kind),
    why: z.string(),
    pod: z.string().optional(),
    container: z.string().optional(),
    ...shape,
  });

const columns = { ready: z.string(), status: z.string(), restarts: z.int() };
const eventType = z.enum(["Normal", "Warning"]);
const reasonAndMessage = { reason: z.string().optional(), message: z.string().optional() };

/** Why the kubelet stops a container; `finished` is for what outlives the pod's work. */
const stopCause = z.enum([
  "delete",
  "deadline",
  "finished",
  "shutdown",
  "pressure",
  "restartAll",
  "liveness",
  "startup",
  "postStart",
]);

export const timelineEntrySchema = z.discriminatedUnion("kind", [
  // What really happens
  entry("action", { do: z.enum(["delete", "evict"]), gracePeriodSeconds: z.int().optional() }),
  entry("start", { warmingUp: z.boolean() }),
  entry("process", { state: z.enum(["listening", "unhealthy", "recovered"]) }),
  entry("hook", {
    hook: z.enum(HOOK_KINDS),
    state: z.enum(["started", "succeeded", "failed", "abandoned"]),
  }),
  entry("probe", {
    probe: z.enum(PROBE_KINDS),
    result: z.enum(["failing", "failed", "passed", "errored"]),
  }),
  entry("waiting", { reason: z.string(), backOffSeconds: z.number().optional() }),
  entry("sidecarWait", { waitsFor: z.array(z.string()) }),
  entry("sigterm", { cause: stopCause, gracePeriodSeconds: z.int() }),
  entry("sigkill", {}),
  entry("deadline", {}),
  entry("exit", { exitCode: z.int(), endedBy: z.enum(["itself", "sigterm", "sigkill", "oom"]) }),
  // What the API shows
  entry("status", { phase: z.enum(PHASES), ...columns, ...reasonAndMessage }),
  entry("condition", { type: z.string(), status: z.enum(["True", "False"]), ...reasonAndMessage }),
  entry("event", { type: eventType, reason: z.string(), message: z.string() }),
  entry("eventsThrottled", { type: eventType }),
  entry("endpoint", {
    service: z.string(),
    ready: z.boolean(),
    serving: z.boolean(),
    terminating: z.boolean(),
  }),
  entry("endpointRemoved", { service: z.string() }),
  entry("removed", {}),
  entry("rejected", {
    object: z.string(),
    message: z.string(),
    line: z.int().optional(),
    column: z.int().optional(),
  }),
]);

const noteSchema = z.object({
  message: z.string(),
  object: z.string().optional(),
  path: z.string().optional(),
  line: z.int().optional(),
  column: z.int().optional(),
});

const podResultSchema = z.object({
  name: z.string(),
  /** `Deployment/web` */
  workload: z.string(),
  summary: z.string(),
  containers: z.array(z.object({ name: z.string(), role: z.enum(["init", "sidecar", "app"]) })),
  /** Where this pod's timeline ends, and whether it would then stay as it is, loop, or go on. */
  until: z.number(),
  ending: z.enum(["removed", "steady", "repeating", "cut"]),
  /** As kubectl last showed them. */
  ...columns,
});

export const simulateResultSchema = z.object({
  kubernetes: z.string(),
  basis: z.enum(BASES),
  summary: z.string(),
  pods: z.array(podResultSchema),
  timeline: z.array(timelineEntrySchema),
  /** What its author would not expect: input that has no effect, or an outcome that is a race. */
  warnings: z.array(noteSchema),
  assumptions: z.array(noteSchema),
  notModelled: z.array(noteSchema),
});

export type TimelineEntry = z.output<typeof timelineEntrySchema>;
export type EntryOf<Kind extends TimelineEntry["kind"]> = Extract<TimelineEntry, { kind: Kind }>;
export type StopCause = z.output<typeof stopCause>;
export type Note = z.output<typeof noteSchema>;
export type PodResult = z.output<typeof podResultSchema>;
export type SimulateResult = z.output<typeof simulateResultSchema>;
