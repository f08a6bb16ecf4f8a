import { admitWorkload, decodeObject } from "../kubernetes/admission.ts";
import {
  COMPANION_KINDS,
  findWorkloadKind,
  isCustomGroup,
  isMistypedKind,
} from "../kubernetes/kinds.ts";
import type { Release } from "../kubernetes/versions/release.ts";
import type { ManifestObject } from "../read/manifest.ts";
import { type Troubles, troublesOf } from "./troubles.ts";

/** An object that the rules look at, and what the API server made of it. */
export interface Subject extends Troubles {
  source: ManifestObject;
  isWorkload: boolean;
  /** Under strict field validation, where the version has that. */
  isAccepted: boolean;
}

/** Undefined for a kind that has no part in a pod's life. */
export function submit(source: ManifestObject, release: Release): Subject | undefined {
  const { value, kind } = source;
  const apiVersion = typeof value.apiVersion === "string" ? value.apiVersion : "";
  if (isCustomGroup(apiVersion)) return undefined;
  const workloadKind = findWorkloadKind(kind);
  const isWorkload = workloadKind !== undefined || isMistypedKind(kind, apiVersion);
  if (!isWorkload && !COMPANION_KINDS.includes(kind)) return undefined;

  const answer = workloadKind
    ? admitWorkload(value, kind, workloadKind, release)
    : decodeObject(value, kind, release);
  const isStored = "outcome" in answer ? "stored" in answer.outcome : !answer.refusal;
  const isStrict = release.gates.ServerSideFieldValidation;
  return {
    source,
    isWorkload,
    isAccepted:
      isStored && !(isStrict && answer.lostFields.some(({ cause }) => cause === "unknown")),
    ...troublesOf(answer, { isStored, isStrict }),
  };
}
