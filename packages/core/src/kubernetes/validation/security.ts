import type * as Api from "../api.generated.ts";
import {
  checkOneOf,
  type FieldErrors,
  invalid,
  invalidFor,
  required,
  STRUCT,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import { between } from "./formats.ts";

const NO_ESCALATION = "cannot set `allowPrivilegeEscalation` to false and";

/** A pod's context and a container's share most fields, and the decoder has removed any that is misplaced. */
export function* checkSecurityContext(
  context: (Api.SecurityContext & Api.PodSecurityContext) | undefined,
  ownerPath: FieldPath,
): FieldErrors {
  if (!context) return;
  const at = (...steps: FieldPath) => [...ownerPath, "securityContext", ...steps];
  for (const field of ["fsGroup", "runAsUser", "runAsGroup"] as const) {
    const id = context[field] ?? 0;
    yield* invalidFor(at(field), id, between(id, 0, 2 ** 31 - 1));
  }
  yield* checkOneOf(at("fsGroupChangePolicy"), context.fsGroupChangePolicy, [
    "Always",
    "OnRootMismatch",
  ]);

  if (context.seccompProfile) {
    const { type, localhostProfile } = context.seccompProfile;
    if (!type)
      yield required(at("seccompProfile", "type"), "type is required when seccompProfile is set");
    yield* checkOneOf(at("seccompProfile", "type"), type || undefined, [
      "Localhost",
      "RuntimeDefault",
      "Unconfined",
    ]);
    if (type === "Localhost" && localhostProfile === undefined) {
      yield required(
        at("seccompProfile", "localhostProfile"),
        "must be set when seccomp type is Localhost",
      );
    }
  }
  if (context.allowPrivilegeEscalation === false) {
    if (context.privileged) yield invalid(at(), STRUCT, `${NO_ESCALATION} \`privileged\` to true`);
    if (context.capabilities?.add?.includes("CAP_SYS_ADMIN"))
      yield invalid(at(), STRUCT, `${NO_ESCALATION} \`capabilities.Add\` CAP_SYS_ADMIN`);
  }
}
