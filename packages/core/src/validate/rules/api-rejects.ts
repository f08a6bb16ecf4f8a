import { type FieldPath, valueAt } from "../../kubernetes/field-path.ts";
import { writtenContainers } from "../../kubernetes/kinds.ts";
import { DEFAULT_GRACE_SECONDS, HOOK_KINDS } from "../../kubernetes/objects.ts";
import { app, lines, pod } from "../examples.ts";
import { GRACE, graceOf, longerGrace, moveToMeant, set } from "../fixes/remedies.ts";
import type { Proposal, Rule } from "../rule.ts";
import { podAlone } from "../scene.ts";
import { edited, type Subject } from "../subject.ts";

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
  check: (subject) =>
    subject.refusals.map(({ path, sentence, cause, needs }) => ({
      severity: "error",
      path,
      message: cause ? `${sentence} ${cause.message}` : sentence,
      fixes: () => {
        if (cause?.meant) return [moveToMeant(cause.path, cause.meant)];
        return needs?.at(-1) === GRACE ? [graceForSleep(subject, needs)] : [];
      },
    })),
};

/** The pod can be simulated only with a period that the server takes. */
function graceForSleep(subject: Subject, path: FieldPath): Proposal {
  const { value } = subject.source;
  const sleeps = writtenContainers(valueAt(value, path.slice(0, -1))).flatMap((container) =>
    HOOK_KINDS.map((hook) =>
      Number(valueAt(container, ["lifecycle", hook, "sleep", "seconds"]) ?? 0),
    ),
  );
  const least = Math.max(...sleeps);
  const pod = podAlone(edited(subject, [set(path, least)]));
  const written = Math.max(0, Number(valueAt(value, path) ?? DEFAULT_GRACE_SECONDS));
  return pod
    ? longerGrace(pod, written)
    : graceOf(path, least + (written || DEFAULT_GRACE_SECONDS));
}
