import { z } from "zod";

const secret = z.string("is not set").min(1, "is not set");
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => value || undefined, schema);

const environmentSchema = z.object({
  SLACK_BOT_TOKEN: secret,
  SLACK_SIGNING_SECRET: secret,
  SLACK_API_URL: optional(z.url({ protocol: /^https?$/, error: "is not an HTTP URL" }).optional()),
  PORT: optional(
    z.coerce
      .number("is not a port")
      .int("is not a port")
      .min(0, "is not a port")
      .max(65_535, "is not a port")
      .default(3000),
  ),
  HOST: optional(z.string().optional()),
});

export type Settings = z.output<typeof environmentSchema>;

/** Gives the settings, or what is wrong with them by name. It never gives a value back. */
export function readSettings(environment: unknown): { settings: Settings } | { faults: string[] } {
  const parsed = environmentSchema.safeParse(environment);
  if (parsed.success) return { settings: parsed.data };
  return { faults: parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}`) };
}
