import { type FieldPath, isRecord } from "./field-path.ts";
import { FIELD_TYPES } from "./fields.generated.ts";

export interface TypeMismatch {
  path: FieldPath;
  message: string;
}

export interface Decoded {
  /** A copy without nulls and unknown fields. */
  value: unknown;
  unknownFields: FieldPath[];
  /** The server stops at the first. */
  mismatch: TypeMismatch | undefined;
}

const MAP = "map[string]";
const isInt32 = (value: unknown) => typeof value === "number" && value === (value | 0);
const SCALARS: Record<string, (value: unknown) => boolean> = {
  opaque: () => true,
  string: (value) => typeof value === "string",
  bool: (value) => typeof value === "boolean",
  int32: isInt32,
  int64: Number.isSafeInteger,
  IntOrString: (value) => typeof value === "string" || isInt32(value),
  Quantity: (value) => typeof value === "string" || typeof value === "number",
};

/** Reads an object as the API server's JSON decoder does. */
export function decode(object: unknown, kind: string): Decoded {
  const unknownFields: FieldPath[] = [];
  const path: (string | number)[] = [];
  let mismatch: TypeMismatch | undefined;

  function decodeChild(step: string | number, value: unknown, type: string, struct: string) {
    path.push(step);
    const decoded = decodeValue(value, type, struct);
    path.pop();
    return decoded;
  }

  function decodeValue(value: unknown, type: string, struct: string): unknown {
    const fields = FIELD_TYPES[type];
    if (SCALARS[type]?.(value)) return value;
    if (type.startsWith("[]") && Array.isArray(value)) {
      const item = type.slice(2);
      return value.map((child, i) => decodeChild(i, child ?? zeroOf(item), item, struct));
    }
    if (isRecord(value) && (fields || type.startsWith(MAP))) {
      const copy: Record<string, unknown> = {};
      for (const [key, child] of Object.entries(value)) {
        if (fields && !Object.hasOwn(fields, key)) unknownFields.push([...path, key]);
        else if (child !== null && child !== undefined && key !== "__proto__") {
          const childType = fields?.[key] ?? type.slice(MAP.length);
          copy[key] = decodeChild(key, child, childType, fields ? type : struct);
        }
      }
      return copy;
    }
    const field = [struct, ...path.filter((step) => typeof step === "string")].join(".");
    mismatch ??= {
      path: [...path],
      message: `json: cannot unmarshal ${jsonTypeOf(value)} into Go struct field ${field} of type ${type}`,
    };
    return undefined;
  }

  const value = decodeValue(object, kind, kind);
  return { value, unknownFields, mismatch };
}

function zeroOf(type: string): unknown {
  if (type in FIELD_TYPES) return {};
  return type === "string" ? "" : 0;
}

function jsonTypeOf(value: unknown): string {
  if (Array.isArray(value)) return "array";
  return typeof value === "boolean" ? "bool" : typeof value;
}

/** Where a misplaced or miscased field of the pod spec or of a container belongs. */
export function homeOfField(name: string): string | undefined {
  const homes = [
    ["Container", "a container"],
    ["PodSpec", "the pod's spec"],
    ["Lifecycle", "a container's lifecycle"],
    ["Probe", "a probe, beside its handler"],
  ] as const;
  for (const [type, place] of homes) {
    const fields = Object.keys(FIELD_TYPES[type] ?? {});
    const field = fields.find((known) => known.toLowerCase() === name.toLowerCase());
    if (field) return `${field} belongs in ${place}`;
  }
  return undefined;
}
