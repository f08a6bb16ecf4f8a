import { InputError } from "../input-error.ts";
import { type ManifestObject, type ReadingFault, readManifest } from "../read/manifest.ts";
import type { InputFile } from "./request.ts";

export interface FileContents {
  objects: ManifestObject[];
  faults: ReadingFault[];
  /** Nothing in it seems to be meant for Kubernetes. */
  isOther: boolean;
}

/** A null byte is UTF-16 or UTF-32, in which the words cannot be seen. */
const SIGN_OF_A_MANIFEST = /apiVersion|\bkind\b|\0|\{\{/;

export function readFile({ file = "", text, mayBeOther }: InputFile): FileContents {
  const isBlank = typeof text === "string" && !/\S/.test(text);
  // A lock file is not worth parsing, and must not run into a limit.
  if (mayBeOther && !isBlank && !SIGN_OF_A_MANIFEST.test(String(text)))
    return { objects: [], faults: [], isOther: true };

  const faults: ReadingFault[] = [];
  const objects = readManifest(text, (fault) => faults.push(fault));
  if (objects.length + faults.length === 0) {
    // A `helm template` that failed prints nothing. One that renders a file to a comment has not failed.
    const error = new InputError("invalid-manifest", "The manifest is empty.");
    const empty = isBlank || !file ? [{ error, isManifest: true, chartFile: undefined }] : [];
    return { objects, faults: empty, isOther: !isBlank || /values[^/]*$/.test(file) };
  }
  const isTemplate = /(?:^|\/)templates\//.test(file) && String(text).includes("{{");
  const isOther =
    !isTemplate &&
    !faults.some(({ isManifest }) => isManifest) &&
    // A chart's values may have a `kind` too.
    !objects.some(({ value }) => "apiVersion" in value || "metadata" in value);
  return { objects, faults, isOther };
}
