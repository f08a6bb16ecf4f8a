import type { InputErrorCode, Position } from "@podlife/core/simulate";

type ProblemCode = InputErrorCode | "not-found" | "method-not-allowed" | "internal-error";

const STATUSES: Record<ProblemCode, [status: number, title: string]> = {
  "invalid-request": [400, "Bad Request"],
  "syntax-error": [400, "Bad Request"],
  "invalid-manifest": [400, "Bad Request"],
  "not-modelled": [400, "Bad Request"],
  "not-found": [404, "Not Found"],
  "method-not-allowed": [405, "Method Not Allowed"],
  "limit-exceeded": [413, "Content Too Large"],
  "internal-error": [500, "Internal Server Error"],
};

/** An error in the form of RFC 9457. Programs go by `code`, and people by `detail`. */
export function problem(code: ProblemCode, detail: string, position?: Position): Response {
  const [status, title] = STATUSES[code];
  return Response.json(
    { type: "about:blank", title, status, code, detail, ...position },
    { status, headers: { "content-type": "application/problem+json" } },
  );
}
