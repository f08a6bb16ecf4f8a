import { z } from "zod";

const slackErrorSchema = z.object({
  code: z.string(),
  data: z.object({ error: z.string() }).optional(),
});

/** What may be logged of an error. Its message and its other fields can hold a paste or a token. */
export function describeFault(error: unknown): string {
  const slackError = slackErrorSchema.safeParse(error).data;
  return (
    slackError?.data?.error ?? slackError?.code ?? (error instanceof Error ? error.name : "unknown")
  );
}
