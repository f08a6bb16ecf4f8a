// How an error shows a value that is neither text nor a number.

import { quoted } from "../../text.ts";
import { type FieldError, invalidFor, type Printed, STRUCT } from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import type { Release } from "../versions/release.ts";
import type { Format } from "./formats.ts";

const LONGEST = 300;
const unlessLong = (text: string): Printed => (text.length > LONGEST ? STRUCT : { text });

export function printIntOrString(value: number | string, { apiServer }: Release): Printed {
  const isText = typeof value === "string";
  if (apiServer.printsValuesAsJson) return { text: isText ? quoted(value) : `${value}` };
  const fields = isText
    ? `Type:1, IntVal:0, StrVal:${quoted(value)}`
    : `Type:0, IntVal:${value}, StrVal:""`;
  return { text: `intstr.IntOrString{${fields}}` };
}

export function printLabels(
  labels: Record<string, string> | undefined,
  { apiServer }: Release,
): Printed {
  if (!labels) return { text: apiServer.printsValuesAsJson ? "null" : "map[string]string(nil)" };
  const pairs = Object.keys(labels)
    .sort()
    .map((key) => `${quoted(key)}:${quoted(labels[key] ?? "")}`);
  return unlessLong(
    apiServer.printsValuesAsJson
      ? `{${pairs.join(",")}}`
      : `map[string]string{${pairs.join(", ")}}`,
  );
}

export const printResourceName = (name: string, { apiServer }: Release): Printed => ({
  text: apiServer.quotesResourceNames ? quoted(name) : quoted(name).slice(1, -1),
});

/** An absent value passes. */
export const checkFormat = (
  path: FieldPath,
  value: string | undefined,
  format: Format,
  release: Release,
): FieldError[] => (value === undefined ? [] : invalidFor(path, value, format(value, release)));

/** For a name that may have been typed together with its value, as in `TOKEN=abc`. */
export const upToValue = (name: string): string => name.replace(/([=:]).+/s, "$1…");
