import { z } from "zod";
import { durationOrNeverSchema, durationSchema } from "./duration.ts";

const exitCode = z.int("expected an exit code from 0 to 255").min(0).max(255);

const exitSchema = z.strictObject({
  exitAfter: durationOrNeverSchema.optional(),
  exitCode: exitCode.optional(),
});

/** What one run of a container does. Times count from the start of its process. */
const runBehaviorSchema = z.strictObject({
  readyAfter: durationOrNeverSchema.optional(),
  ...exitSchema.shape,
  unhealthyAfter: durationOrNeverSchema.optional(),
  /** As `unhealthyAfter`, but the probes get no answer, and time out. */
  hangAfter: durationOrNeverSchema.optional(),
  recoverAfter: durationOrNeverSchema.optional(),
  oomAfter: durationOrNeverSchema.optional(),
  onSigterm: z
    .union([z.literal("ignore"), exitSchema], 'expected "ignore" or {exitAfter, exitCode}')
    .optional(),
  fails: z.enum(["imagePull", "config", "start"]).optional(),
  /** For a hook whose handler does not say how long it takes or how it ends. */
  postStart: exitSchema.optional(),
  preStop: exitSchema.optional(),
  probeTakes: durationSchema.optional(),
  /** The node lacks the image, and pulling it takes this long. */
  pullTakes: durationSchema.optional(),
});

/**
 * By `workload/container`, `container`, or `*` for every app container: one behavior, or one
 * for each run, the last repeating.
 */
export const behaviorSchema = z.record(
  z.string(),
  z.union([runBehaviorSchema, z.array(runBehaviorSchema).min(1).max(1000)]),
);

export type RunBehavior = z.output<typeof runBehaviorSchema>;
export type Behavior = z.output<typeof behaviorSchema>;
