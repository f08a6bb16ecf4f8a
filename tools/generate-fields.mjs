// Writes core's table of fields by version, and their TypeScript types, from the OpenAPI documents
// of several API servers. fields-from-source.json fills in the versions between and after them.
//   kubectl get --raw /openapi/v2 > openapi/1.34.json     (on a server of each version)
//   node tools/generate-fields.mjs openapi/*.json
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import fromSource from "./fields-from-source.json" with { type: "json" };

const OLDEST = "1.16";
const KINDS = [
  ...["Pod", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController"],
  ...["Job", "CronJob", "Service", "PodDisruptionBudget", "PriorityClass", "RuntimeClass"],
];
const LEAVES = { IntOrString: "IntOrString", Quantity: "Quantity", Time: "string" };
const TS_TYPES = {
  opaque: "unknown",
  bool: "boolean",
  int32: "number",
  int64: "number",
  IntOrString: "number | string",
  Quantity: "number | string",
};

const documents = parseArgs({ allowPositionals: true })
  .positionals.map((file) => JSON.parse(readFileSync(file, "utf8")))
  .map(({ definitions, info }) => ({ definitions, version: /1\.\d+/.exec(info.version)[0] }))
  .sort((a, b) => a.version.localeCompare(b.version, "en", { numeric: true }));

/** By struct or kind: the versions that have it, and its fields or apiVersions with theirs. */
const structs = new Map();
const kinds = new Map();

function see(table, owner, member, version, type) {
  const entry = table.get(owner) ?? { versions: new Set(), members: new Map() };
  table.set(owner, entry);
  entry.versions.add(version);
  entry.members.set(member, {
    type,
    versions: [...(entry.members.get(member)?.versions ?? []), version],
  });
}

function readDocument({ definitions, version }) {
  const visited = new Set();

  function goType(schema) {
    if (schema.$ref) return struct(schema.$ref.split("/").at(-1));
    if (schema.type === "array") return `[]${goType(schema.items)}`;
    if (schema.type === "object") return `map[string]${goType(schema.additionalProperties)}`;
    if (schema.type === "integer") return schema.format;
    return schema.type === "boolean" ? "bool" : schema.type;
  }

  function struct(id) {
    const name = id.split(".").at(-1);
    const { properties } = definitions[id];
    if (!properties) return LEAVES[name] ?? "opaque";
    if (visited.has(id)) return name;
    visited.add(id);
    for (const [field, schema] of Object.entries(properties)) {
      // The server overwrites an object's submitted status, so its fields are never needed.
      const isStatus = field === "status" && "kind" in properties;
      see(structs, name, field, version, isStatus ? "opaque" : goType(schema));
    }
    return name;
  }

  for (const [id, definition] of Object.entries(definitions)) {
    const [served] = definition["x-kubernetes-group-version-kind"] ?? [];
    if (!KINDS.includes(served?.kind)) continue;
    see(kinds, served.kind, [served.group, served.version].filter(Boolean).join("/"), version);
    struct(id);
  }
}

/** A member that is as old as its owner, and outlasts it, needs no history of its own. */
function spanOf(owner, { versions }) {
  const all = [...owner.versions];
  return {
    since: versions[0] === all[0] ? undefined : versions[0],
    gone: all[all.indexOf(versions.at(-1)) + 1],
  };
}

const historyOf = ({ since = OLDEST, gone }) => ({ [since]: true, ...(gone && { [gone]: false }) });

function tsType(type) {
  if (type.startsWith("[]")) return `${tsType(type.slice(2))}[]`;
  if (type.startsWith("map[string]")) return `Record<string, ${tsType(type.slice(11))}>`;
  return TS_TYPES[type] ?? type;
}

documents.forEach(readDocument);

const table = {};
for (const [name, owner] of structs) {
  table[name] = {};
  for (const [field, seen] of owner.members) {
    table[name][field] = { type: seen.type, ...spanOf(owner, seen) };
  }
}
for (const [id, facts] of Object.entries(fromSource.fields)) {
  const [name, field] = id.split(".");
  table[name][field] = { ...table[name][field], ...facts };
  if (!table[name][field].type) throw new Error(`No document has ${id}: give its type.`);
}

// A struct that was renamed is known by its last name alone.
const used = new Set(KINDS);
for (const name of used) {
  for (const { type } of Object.values(table[name] ?? {})) used.add(type.replace(/.*\]/, ""));
}
const names = [...used].filter((name) => name in table).sort();
const fieldsOf = (name) => Object.entries(table[name]).sort(([a], [b]) => (a < b ? -1 : 1));

const fieldRows = names.map((name) => {
  const fields = fieldsOf(name).map(([field, { type, ...span }]) => [
    field,
    span.since || span.gone ? [type, historyOf(span)] : type,
  ]);
  return `  ${name}: ${JSON.stringify(Object.fromEntries(fields))},`;
});
const kindRows = KINDS.map((kind) => {
  const owner = kinds.get(kind);
  const served = [...owner.members].map(([name, seen]) => [name, historyOf(spanOf(owner, seen))]);
  return `  ${kind}: ${JSON.stringify(Object.fromEntries(served))},`;
});
const interfaces = names.map((name) => {
  const fields = fieldsOf(name).map(([field, { type }]) => `${field}?: ${tsType(type)}`);
  return `export interface ${name} { ${fields.join("; ")} }`;
});

const header = `// Generated by tools/generate-fields.mjs from the OpenAPI documents of Kubernetes
// ${documents.map(({ version }) => version).join(", ")}.`;
const write = (file, text) =>
  writeFileSync(
    new URL(`../packages/core/src/kubernetes/${file}`, import.meta.url),
    `${header}\n${text}\n`,
  );

write(
  "fields.generated.ts",
  `import type { History } from "./versions/versions.ts";

/** By struct and field: its Go type, with the versions that have it unless all do. */
export const FIELDS: Record<string, Record<string, string | [string, History<boolean>]>> = {
${fieldRows.join("\n")}
};

export const API_VERSIONS: Record<string, Record<string, History<boolean>>> = {
${kindRows.join("\n")}
};`,
);
write(
  "api.generated.ts",
  `// Objects as they are once decoded, before any default.\n${interfaces.join("\n")}`,
);
