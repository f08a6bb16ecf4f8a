import { printPod } from "../kubernetes/columns.ts";
import { resolveRelease } from "../kubernetes/versions/release.ts";
import { parseRequest } from "../parse-request.ts";
import { redact } from "../redact.ts";
import { counted, joinWords } from "../text.ts";
import { readPastedPods } from "./pasted-pods.ts";
import { type ExplainRequest, type ExplainResult, explainRequestSchema } from "./schemas.ts";

const SCOPE =
  "Only whole pods from `kubectl get pods -o yaml` or `-o json` are understood yet: no question is answered and nothing is diagnosed.";
const LONGEST_CELL = 253;

/**
 * READY, STATUS and RESTARTS of the pods in a paste, as that version prints them.
 *
 * @throws {InputError} if the request cannot be used.
 */
export function explain(request: ExplainRequest): ExplainResult;
export function explain(request: unknown): ExplainResult;
export function explain(request: unknown): ExplainResult {
  const { text, kubernetes } = parseRequest(explainRequestSchema, request);
  const release = resolveRelease(kubernetes, {});
  const { pods, skipped } = readPastedPods(text);
  const cell = (value: string) => redact(value.slice(0, LONGEST_CELL));

  const sentences = [
    pods.length > 0
      ? `Read ${counted(pods.length, "pod")}, shown as Kubernetes ${release.version} prints ${pods.length > 1 ? "them" : "it"}.`
      : "No pod was read.",
    ...(skipped.length > 0 ? [`Skipped ${joinWords(skipped)}.`] : []),
    SCOPE,
  ];
  return {
    kubernetes: release.version,
    basis: release.basis,
    answer: redact(sentences.join(" ")),
    topic: null,
    diagnoses: [],
    pods: pods.map(({ metadata, spec, status }) => {
      const columns = printPod(spec, status, metadata.deletionTimestamp !== undefined, release);
      return { name: cell(metadata.name), ...columns, status: cell(columns.status) };
    }),
  };
}
