import type { FieldError } from "./field-error.ts";
import { type FieldPath, isRecord } from "./field-path.ts";
import { structsIn } from "./fields.ts";
import { readQuantity } from "./quantity.ts";
import type { Release } from "./versions/release.ts";

export interface UnknownField {
  path: FieldPath;
  /** The struct that lacks it. */
  struct: string;
}

export interface Decoded {
  /** A copy without nulls, unknown fields and values of the wrong type. */
  value: unknown;
  unknownFields: UnknownField[];
  /** The server stops at the first. */
  mismatches: FieldError[];
}

const MAP = "map[string]";
const isText = (value: unknown) => typeof value === "string";
const isInt32 = (value: unknown) => typeof value === "number" && value === (value | 0);
const isInt64 = (value: unknown) => Number.isInteger(value) && Math.abs(Number(value)) <= 2 ** 63;
const SCALARS: ReadonlyMap<string, (value: unknown) => boolean> = new Map([
  ["opaque", () => true],
  ["string", isText],
  ["bool", (value: unknown) => typeof value === "boolean"],
  ["int32", isInt32],
  ["int64", isInt64],
  ["IntOrString", (value: unknown) => isText(value) || isInt32(value)],
  ["Quantity", (value: unknown) => !quantityError(value)],
]);

/** Reads an object as that version's JSON decoder does. */
export function decode(object: unknown, kind: string, release: Release): Decoded {
  const structs = structsIn(release.version);
  const unknownFields: UnknownField[] = [];
  const mismatches: FieldError[] = [];
  const path: (string | number)[] = [];

  function decodeChild(step: string | number, value: unknown, type: string, struct: string) {
    path.push(step);
    const decoded = decodeValue(value, type, struct);
    path.pop();
    return decoded;
  }

  function decodeValue(value: unknown, type: string, struct: string): unknown {
    if (SCALARS.get(type)?.(value)) return value;
    if (type.startsWith("[]") && Array.isArray(value)) {
      const item = type.slice(2);
      const zero = () => (structs.has(item) ? {} : item === "string" ? "" : 0);
      return value.map((child, i) => decodeChild(i, child ?? zero(), item, struct) ?? zero());
    }
    const fields = structs.get(type);
    if (isRecord(value) && (fields || type.startsWith(MAP))) {
      const copy: Record<string, unknown> = {};
      for (const [key, child] of Object.entries(value)) {
        const childType = fields ? fields.get(key) : type.slice(MAP.length);
        if (!childType) unknownFields.push({ path: [...path, key], struct: type });
        else if (child !== null && child !== undefined && key !== "__proto__") {
          copy[key] = decodeChild(key, child, childType, fields ? type : struct);
        }
      }
      return copy;
    }
    mismatches.push(mismatch(value, type, struct, [...path]));
    return undefined;
  }

  return { value: decodeValue(object, kind, kind), unknownFields, mismatches };
}

function quantityError(value: unknown): string | undefined {
  const quantity = readQuantity(isText(value) || typeof value === "number" ? value : "");
  return "error" in quantity ? quantity.error : undefined;
}

function mismatch(value: unknown, type: string, struct: string, path: FieldPath): FieldError {
  const field = [struct, ...path.filter(isText)].join(".").slice(0, 300);
  const message =
    (type === "Quantity" && quantityError(value)) ||
    `json: cannot unmarshal ${jsonTypeOf(value)} into Go struct field ${field} of type ${type}`;
  return { path, message };
}

function jsonTypeOf(value: unknown): string {
  if (Array.isArray(value)) return "array";
  return typeof value === "boolean" ? "bool" : typeof value;
}
