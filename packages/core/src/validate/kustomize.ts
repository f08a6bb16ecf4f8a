import { isRecord, valueAt } from "../kubernetes/field-path.ts";
import { findWorkloadKind } from "../kubernetes/kinds.ts";
import { readDocuments } from "../read/documents.ts";
import type { ManifestObject } from "../read/manifest.ts";
import type { InputFile } from "./request.ts";
import type { Subject } from "./subject.ts";

export const isKustomization = ({ file = "" }: InputFile): boolean =>
  /(?:^|\/)kustomization\.ya?ml$/.test(file);

/** The files that these kustomizations name as patches. */
export function patchFilesOf(kustomizations: readonly InputFile[]): Set<string> {
  const paths = kustomizations.flatMap(({ file = "", text }) => {
    const [document] = typeof text === "string" ? readDocuments(text, () => {}) : [];
    return ["patches", "patchesStrategicMerge", "patchesJson6902"]
      .flatMap((list) => valueAt(document?.value, [list]))
      .map((entry) => (isRecord(entry) ? entry.path : entry))
      .flatMap((path) => (typeof path === "string" ? [resolved(`${file}/../${path}`)] : []));
  });
  return new Set(paths);
}

function resolved(path: string): string {
  const steps: string[] = [];
  for (const step of path.split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** It lacks what nobody forgets all at once: what makes the kind whole, and its labels or an image. */
export function looksLikePatch({ kind, name, value }: ManifestObject): boolean {
  const { templatePath = [], purpose } = findWorkloadKind(kind) ?? {};
  if (
    !name ||
    !purpose ||
    purpose === "either" ||
    kind === "ReplicationController" ||
    !isRecord(value.spec)
  )
    return false;
  const lacks = (...path: string[]) => valueAt(value, [...templatePath, ...path]) === undefined;
  const containers = [valueAt(value, [...templatePath, "spec", "containers"])].flat();
  const hasNoImage = containers.some((each) => valueAt(each, ["image"]) === undefined);
  if (purpose === "serve")
    return value.spec.selector === undefined && (hasNoImage || lacks("metadata", "labels"));
  const isUnscheduled = kind === "CronJob" && value.spec.schedule === undefined;
  return lacks("spec", "restartPolicy") && (hasNoImage || isUnscheduled);
}

/** Of a patch, only the names of its fields can be judged. `$patch` and the like are Kustomize's. */
export const asPatch = (
  { source, input, settings, losses, isAccepted }: Subject,
  patch: "named" | "presumed",
): Subject => ({
  source,
  input,
  settings,
  isWorkload: false,
  isAccepted,
  patch,
  refusals: [],
  losses: losses
    .filter(({ path }) => !String(path.at(-1)).startsWith("$"))
    .map(({ refusal: _, ...loss }) => loss),
});
