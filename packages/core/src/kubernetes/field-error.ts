import { quoted } from "../text.ts";
import type { FieldPath } from "./field-path.ts";

/** One complaint of the API server, in its words. */
export interface FieldError {
  /** Where the field is in the manifest; the server itself misplaces some. */
  path: FieldPath;
  message: string;
  /** A sentence of ours, where the server's words leave the cause unclear. */
  advice?: string;
  /** A field whose loss, or the loss of one in it, would bring this about. */
  needs?: FieldPath;
  /** The server's name for a field that a controller fills in from the one at `path`. */
  derivedField?: string;
}

export type FieldErrors = Generator<FieldError>;

/** A value that is written out already. */
export interface Printed {
  text: string;
}
type Value = string | number | boolean | Printed;

/** Where the server prints a whole struct, which may hold commands and headers. */
export const STRUCT: Printed = { text: "…" };

function show(value: Value): string {
  if (typeof value === "object") return value.text;
  return typeof value === "string" ? quoted(value) : String(value);
}

const error = (path: FieldPath, ...parts: (string | undefined)[]): FieldError => ({
  path,
  message: parts.filter(Boolean).join(": "),
});

export const required = (path: FieldPath, detail?: string) => error(path, "Required value", detail);
export const forbidden = (path: FieldPath, detail: string) => error(path, "Forbidden", detail);
export const duplicate = (path: FieldPath, value: Value) =>
  error(path, "Duplicate value", show(value));
export const notFound = (path: FieldPath, value: Value, detail?: string) =>
  error(path, "Not found", show(value), detail);
export const invalid = (path: FieldPath, value: Value, detail: string) =>
  error(path, "Invalid value", show(value), detail);
export const unsupported = (path: FieldPath, value: Value, supported: readonly string[]) =>
  error(
    path,
    "Unsupported value",
    show(value),
    "supported values",
    supported.map(quoted).join(", "),
  );

export const isRequiredError = ({ message }: FieldError): boolean =>
  message.startsWith("Required value");

export const invalidFor = (
  path: FieldPath,
  value: Value,
  details: readonly string[],
): FieldError[] => details.map((detail) => invalid(path, value, detail));

/** An absent value passes: it is optional, or gets a default. */
export const checkOneOf = (
  path: FieldPath,
  value: string | undefined,
  supported: readonly string[],
): FieldError[] =>
  value === undefined || supported.includes(value) ? [] : [unsupported(path, value, supported)];

export const checkAtMost = (
  path: FieldPath,
  items: readonly unknown[],
  most: number,
): FieldError[] =>
  items.length > most
    ? [error(path, "Too many", `${items.length}`, `must have at most ${most} items`)]
    : [];

export const checkRequired = <Field extends string>(
  path: FieldPath,
  owner: Partial<Record<NoInfer<Field>, string>>,
  ...fields: Field[]
): FieldError[] =>
  fields.filter((field) => !owner[field]).map((field) => required([...path, field]));

export const checkNotNegative = <Field extends string>(
  path: FieldPath,
  owner: Partial<Record<NoInfer<Field>, number>>,
  ...fields: Field[]
): FieldError[] =>
  fields.flatMap((field) => {
    const value = owner[field] ?? 0;
    return value < 0
      ? [invalid([...path, field], value, "must be greater than or equal to 0")]
      : [];
  });

/** Says of each value whether it has come before. */
export function repeats<Item>(): (item: Item) => boolean {
  const seen = new Set<Item>();
  return (item) => seen.size === seen.add(item).size;
}
