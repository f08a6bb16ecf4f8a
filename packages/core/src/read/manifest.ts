import { InputError } from "../input-error.ts";
import { type FieldPath, isRecord, valueAt } from "../kubernetes/field-path.ts";
import { LIMITS } from "../limits.ts";
import { readDocuments, type SourceValue, tooManyDocuments } from "./documents.ts";

export interface ManifestObject extends SourceValue {
  value: Record<string, unknown>;
  kind: string;
  name: string;
  /** `Deployment/web` */
  reference: string;
}

/** The objects of a manifest, with lists opened. Objects given as values have no positions. */
export function readManifest(manifest: string | readonly unknown[]): ManifestObject[] {
  const documents =
    typeof manifest === "string"
      ? readDocuments(manifest)
      : manifest.map((value) => ({ value, locate: () => undefined }));
  const objects = documents.flatMap(itemsOf).flatMap(itemsOf);
  if (objects.length > LIMITS.documents) throw tooManyDocuments();
  return objects.map(asObject);
}

function itemsOf(source: SourceValue): SourceValue[] {
  const { value } = source;
  const isList = isRecord(value) && typeof value.kind === "string" && value.kind.endsWith("List");
  const path: FieldPath = isList ? ["items"] : [];
  const items = valueAt(value, path);
  if (!Array.isArray(items)) return [source];
  return items.map((item: unknown, i) => ({
    value: item,
    locate: (inner) => source.locate([...path, i, ...inner]),
  }));
}

function asObject({ value, locate }: SourceValue): ManifestObject {
  if (!isRecord(value) || typeof value.kind !== "string") {
    const cause = isRecord(value) ? "this object has no kind" : "this is not a Kubernetes object";
    const message = `${cause}. Give whole objects, each with apiVersion, kind, metadata and spec.`;
    throw new InputError("invalid-manifest", message, locate([]));
  }
  const given =
    valueAt(value, ["metadata", "name"]) ?? valueAt(value, ["metadata", "generateName"]);
  const name = typeof given === "string" ? given.slice(0, 253) : "";
  return { value, locate, kind: value.kind, name, reference: `${value.kind}/${name}` };
}
