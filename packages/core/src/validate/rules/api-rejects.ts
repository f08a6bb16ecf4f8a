import { type FieldPath, valueAt } from "../../kubernetes/field-path.ts";
import { DEFAULT_GRACE_SECONDS, HOOK_KINDS } from "../../kubernetes/objects.ts";
import { app, lines, pod } from "../examples.ts";
import { GRACE, moveToMeant, set } from "../fixes/remedies.ts";
import type { Proposal, Rule } from "../rule.ts";

export const apiRejects: Rule = {
  id: "api-rejects",
  summary: "The API server refuses the object, or every pod that is made from it.",
  reason:
    "The message is the server's own. A `sleep` action that is longer than the grace period is refused, and is mended by raising the grace period. A workload can be accepted and still have this error: to 1.33 a StatefulSet's pod template is not validated, and some checks are only ever made on the Pod.",
  example: {
    manifest: pod(
      lines(`${GRACE}: 75 # good`, app("lifecycle: {preStop: {sleep: {seconds: 45}}}")),
    ),
  },
  on: "object",
  check: ({ refusals, source }) =>
    refusals.map(({ path, sentence, cause, needs }) => ({
      severity: "error",
      path,
      message: cause ? `${sentence} ${cause.message}` : sentence,
      fixes: () => {
        if (cause?.meant) return [moveToMeant(cause.path, cause.meant)];
        return needs?.at(-1) === GRACE ? [graceForSleep(source.value, needs)] : [];
      },
    })),
};

/** Room for the pod's longest sleep, and after it for all that the period allows now. */
function graceForSleep(object: unknown, path: FieldPath): Proposal {
  const sleeps = ["initContainers", "containers"]
    .flatMap((list) => valueAt(object, [...path.slice(0, -1), list]))
    .flatMap((container) =>
      HOOK_KINDS.map((hook) =>
        Number(valueAt(container, ["lifecycle", hook, "sleep", "seconds"]) ?? 0),
      ),
    );
  const after = Math.max(0, Number(valueAt(object, path) ?? 0)) || DEFAULT_GRACE_SECONDS;
  const seconds = Math.max(...sleeps) + after;
  return {
    summary: `Set ${GRACE} to ${seconds}.`,
    edits: [set(path, seconds)],
    assumptions: [`the app needs at most ${after} s after SIGTERM`],
  };
}
