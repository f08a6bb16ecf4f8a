import { z } from "zod";
import { simulateRequestSchema } from "../scenario/request.ts";
import { baselineSchema } from "./baseline.ts";
import { configSchema, settingsShape } from "./config.ts";

const optionsShape = {
  ...settingsShape,
  /** Measure each container's budgets. */
  budgets: z.boolean().default(false),
  /** Give each finding the lines around it. */
  excerpts: z.boolean().default(false),
};

export const validateRequestSchema = z.strictObject({
  manifest: simulateRequestSchema.shape.manifest,
  ...optionsShape,
});

const fileSchema = z.strictObject({
  /** With forward slashes. Absent for text that comes from no file. */
  file: z.string().optional(),
  text: z.string(),
  /** What the config's `paths` are matched with, if that is not `file`. */
  pathInConfig: z.string().optional(),
  /** Nobody said that it is a manifest, so it is passed over if it is plainly something else. */
  mayBeOther: z.boolean().optional(),
});

export const validateFilesRequestSchema = z.strictObject({
  files: z.array(fileSchema),
  ...optionsShape,
  config: configSchema.optional(),
  baseline: baselineSchema.optional(),
});

export type ValidateRequest = z.input<typeof validateRequestSchema>;
export type ValidateFilesRequest = z.input<typeof validateFilesRequestSchema>;

export type InputFile = Omit<z.output<typeof fileSchema>, "text"> & { text: string | unknown[] };
/** Either request, checked. */
export type Job = Omit<z.output<typeof validateFilesRequestSchema>, "files"> & {
  files: InputFile[];
};
