import { InputError, LIMITS, simulate } from "@podlife/core/simulate";
import { Hono, type HonoRequest } from "hono";
import { bodyLimit } from "hono/body-limit";
import { problem } from "./problem.ts";

/** Room for the largest manifest, escaped as a JSON string. */
const MAX_BODY_BYTES = 2 * LIMITS.manifestCharacters;

export const app = new Hono();

app.get("/healthz", (c) => c.json({ status: "ok" }));
app.all("/healthz", () => methodNotAllowed("GET"));

app.post(
  "/v1/simulate",
  bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () =>
      problem("limit-exceeded", `The body is over the limit of ${MAX_BODY_BYTES} bytes.`),
  }),
  async (c) => c.json(simulate(await readJson(c.req))),
);
app.all("/v1/simulate", () => methodNotAllowed("POST"));

app.notFound(() => problem("not-found", "The routes are POST /v1/simulate and GET /healthz."));

app.onError((error) => {
  if (error instanceof InputError) return problem(error.code, error.message, error.position);
  // The message may quote the request, so only the frames are logged.
  console.error(
    error.name,
    error.stack
      ?.split("\n")
      .filter((line) => /^\s+at /.test(line))
      .join("\n"),
  );
  return problem(
    "internal-error",
    "This is a fault in Podlife, not in the request. Please report it.",
  );
});

async function readJson(request: HonoRequest): Promise<unknown> {
  try {
    return await request.json();
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // The parser's own message quotes the body.
    throw new InputError(
      "invalid-request",
      'The body is not JSON. Send {"manifest": "<YAML text>"}.',
    );
  }
}

function methodNotAllowed(allowed: string): Response {
  const response = problem("method-not-allowed", `This route takes ${allowed}.`);
  response.headers.set("allow", allowed);
  return response;
}
