import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";

// The package ships the schema, but leaves it out of its exports.
const SCHEMA = new URL(
  "../assets/sarif-2.1.0.schema.json",
  import.meta.resolve("@microsoft/sarif-multitool-ts"),
);

const ajv = new Ajv2020({ allErrors: true, strict: false });
formats.default(ajv);
const check = ajv.compile(JSON.parse(readFileSync(SCHEMA, "utf8")));

/** What the SARIF 2.1.0 JSON schema has against a log; nothing if it is valid. */
export function sarifFaults(text: string): string[] {
  check(JSON.parse(text));
  return (check.errors ?? []).map(({ instancePath, message }) => `${instancePath} ${message}`);
}
