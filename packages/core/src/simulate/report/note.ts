import { type FieldPath, formatPath } from "../../kubernetes/field-path.ts";
import type { ManifestObject } from "../../read/manifest.ts";
import type { Note } from "../result.ts";

export function noteAt(source: ManifestObject, path: FieldPath, message: string): Note {
  return {
    message,
    object: source.reference,
    ...(path.length > 0 && { path: formatPath(path).slice(0, 300) }),
    ...source.locate(path),
  };
}
