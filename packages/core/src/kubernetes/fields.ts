import { API_VERSIONS, FIELDS } from "./fields.generated.ts";
import { ALL_VERSIONS, type Version, valueIn } from "./versions/versions.ts";

/** By struct and field: the field's Go type. */
export type Structs = ReadonlyMap<string, ReadonlyMap<string, string>>;

const structsByVersion = new Map<Version, Structs>();

/** The structs of one version's API, built on first use. */
export function structsIn(version: Version): Structs {
  const structs =
    structsByVersion.get(version) ??
    new Map(Object.keys(FIELDS).map((struct) => [struct, new Map(fieldsIn(struct, version))]));
  structsByVersion.set(version, structs);
  return structs;
}

const fieldsIn = (struct: string, version: Version) =>
  Object.entries(FIELDS[struct] ?? {}).flatMap(([field, row]): [string, string][] => {
    if (typeof row === "string") return [[field, row]];
    return valueIn(row[1], version) ? [[field, row[0]]] : [];
  });

/** Empty for a name that the struct never had. */
export function versionsWithField(struct: string, field: string): readonly Version[] {
  const fields = FIELDS[struct] ?? {};
  const row = Object.hasOwn(fields, field) ? fields[field] : undefined;
  if (row === undefined) return [];
  return ALL_VERSIONS.filter((version) => typeof row === "string" || valueIn(row[1], version));
}

export const servedApiVersions = (kind: string, version: Version): string[] =>
  Object.entries(Object.hasOwn(API_VERSIONS, kind) ? (API_VERSIONS[kind] ?? {}) : {})
    .filter(([, history]) => valueIn(history, version))
    .map(([apiVersion]) => apiVersion);
