import { quoted } from "../text.ts";
import type { FieldPath } from "./field-path.ts";

/** One complaint of the API server's validation, in its words. */
export interface FieldError {
  path: FieldPath;
  message: string;
}

const show = (value: string | number) => (typeof value === "string" ? quoted(value) : value);

export const required = (path: FieldPath, detail?: string): FieldError => ({
  path,
  message: detail ? `Required value: ${detail}` : "Required value",
});

export const invalid = (path: FieldPath, value: string | number, detail: string): FieldError => ({
  path,
  message: `Invalid value: ${show(value)}: ${detail}`,
});

export const forbidden = (path: FieldPath, detail: string): FieldError => ({
  path,
  message: `Forbidden: ${detail}`,
});

export const duplicate = (path: FieldPath, value: string): FieldError => ({
  path,
  message: `Duplicate value: ${show(value)}`,
});

export function* checkOneOf(
  path: FieldPath,
  value: string,
  supported: readonly string[],
): Generator<FieldError> {
  if (supported.includes(value)) return;
  const values = supported.map(quoted).join(", ");
  yield { path, message: `Unsupported value: ${show(value)}: supported values: ${values}` };
}
