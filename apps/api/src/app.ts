import { explain, InputError, LIMITS, simulate, validate } from "@podlife/core";
import { Hono, type HonoRequest } from "hono";
import { bodyLimit } from "hono/body-limit";
import { problem } from "./problem.ts";

/** Room for the largest manifest, escaped as a JSON string. */
const MAX_BODY_BYTES = 2 * LIMITS.manifestCharacters;

const MANIFEST_BODY = '{"manifest": "<YAML text>"}';
const ROUTES: { path: string; answer(request: unknown): object; example: string }[] = [
  { path: "/v1/simulate", answer: simulate, example: MANIFEST_BODY },
  { path: "/v1/validate", answer: validate, example: MANIFEST_BODY },
  { path: "/v1/explain", answer: explain, example: '{"text": "<what you pasted>"}' },
];

export const app = new Hono();

app.get("/healthz", (c) => c.json({ status: "ok" }));
app.all("/healthz", () => methodNotAllowed("GET"));

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: () =>
    problem("limit-exceeded", `The body is over the limit of ${MAX_BODY_BYTES} bytes.`),
});

for (const { path, answer, example } of ROUTES) {
  app.post(path, limitBody, async (c) => c.json(answer(await readJson(c.req, example))));
  app.all(path, () => methodNotAllowed("POST"));
}

app.notFound(() =>
  problem(
    "not-found",
    `The routes are ${ROUTES.map(({ path }) => `POST ${path}`).join(", ")} and GET /healthz.`,
  ),
);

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

async function readJson(request: HonoRequest, example: string): Promise<unknown> {
  try {
    return await request.json();
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // The parser's own message quotes the body.
    throw new InputError("invalid-request", `The body is not JSON. Send ${example}.`);
  }
}

function methodNotAllowed(allowed: string): Response {
  const response = problem("method-not-allowed", `This route takes ${allowed}.`);
  response.headers.set("allow", allowed);
  return response;
}
