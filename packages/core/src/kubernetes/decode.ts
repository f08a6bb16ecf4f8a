import { checkFaultCount } from "./fault-limit.ts";
import type { FieldError } from "./field-error.ts";
import { type FieldPath, isRecord } from "./field-path.ts";
import { structsIn } from "./fields.ts";
import { mismatchError, quantityError } from "./type-mismatch.ts";
import type { Release } from "./versions/release.ts";

export interface UnknownField {
  path: FieldPath;
  /** The struct that lacks it. */
  struct: string;
  value: unknown;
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

const HOLDS_SECRETS = new Set(["EnvVar", "HTTPHeader"]);

/** A missing space or a stray comma turns part of a value into a key. */
const shownKey = (key: string, value: unknown, struct: string) =>
  HOLDS_SECRETS.has(struct) && (value === null || !/^[\w.-]+$/.test(key)) ? "…" : key;

/** Reads an object as that version's JSON decoder does. */
export function decode(object: unknown, kind: string, release: Release): Decoded {
  const structs = structsIn(release.version);
  const unknownFields: UnknownField[] = [];
  const mismatches: FieldError[] = [];
  const path: (string | number)[] = [];
  let isInMap = false;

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
        if (!childType)
          checkFaultCount(
            unknownFields.push({
              path: [...path, shownKey(key, child, type)],
              struct: type,
              value: child,
            }),
          );
        else if (child !== null && child !== undefined && key !== "__proto__") {
          isInMap = !fields;
          copy[key] = decodeChild(key, child, childType, fields ? type : struct);
        }
      }
      return copy;
    }
    mismatches.push(mismatchError({ path: [...path], value, type, struct, isInMap }, release));
    checkFaultCount(mismatches.length);
    return undefined;
  }

  return { value: decodeValue(object, kind, kind), unknownFields, mismatches };
}
