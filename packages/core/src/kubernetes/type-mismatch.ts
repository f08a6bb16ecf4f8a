import type { FieldError } from "./field-error.ts";
import type { FieldPath } from "./field-path.ts";
import { readQuantity } from "./quantity.ts";
import type { Release } from "./versions/release.ts";

export interface Mismatch {
  path: FieldPath;
  value: unknown;
  /** The Go type of the field, and the struct that has it. */
  type: string;
  struct: string;
  /** Then the path ends in a key, which Go does not count as a field. */
  isInMap: boolean;
}

type Shape = "text" | "flag" | "number" | "list" | "map";

const WANTED: Record<Shape, string> = {
  text: "text",
  flag: "true or false",
  number: "a whole number",
  list: "a list, with a dash before each item",
  map: "a map of fields",
};

/** The old decoder goes on to quote the manifest around the fault, which may hold a secret. */
const OLD_COMPLAINTS: Record<Shape, string> = {
  text: 'ReadString: expects " or n',
  flag: "ReadBool: expect t or f",
  number: "readUint<bits>: unexpected character",
  list: "decode slice: expect [ or n",
  map: "expect { or n",
};

export function quantityError(value: unknown): string | undefined {
  const quantity = readQuantity(
    typeof value === "string" || typeof value === "number" ? value : "",
  );
  return "error" in quantity ? quantity.error : undefined;
}

export function mismatchError(mismatch: Mismatch, { apiServer }: Release): FieldError {
  const { path, value, type } = mismatch;
  if (type === "Quantity") {
    return {
      path,
      message: quantityError(value) ?? "",
      advice: "Write it like 250m, 1.5, 512Mi or 2G.",
    };
  }
  const message = apiServer.decodesWithGoJson ? complaint(mismatch) : `…${oldComplaint(mismatch)}…`;
  return { path, message, advice: adviceFor(value, type) };
}

function shapeOf(type: string): Shape {
  if (type.startsWith("[]")) return "list";
  if (/^int(32|64)$|^IntOrString$/.test(type)) return "number";
  return type === "string" ? "text" : type === "bool" ? "flag" : "map";
}

function jsonTypeOf(value: unknown): string {
  if (Array.isArray(value)) return "array";
  return typeof value === "boolean" ? "bool" : typeof value;
}

function complaint({ path, value, type, struct, isInMap }: Mismatch): string {
  const field = [
    struct,
    ...path.slice(0, isInMap ? -1 : undefined).filter((step) => typeof step === "string"),
  ]
    .join(".")
    .slice(0, 300);
  const found =
    typeof value === "number" && shapeOf(type) === "number" ? `number ${value}` : jsonTypeOf(value);
  const goType = type === "IntOrString" ? "int32" : type.replace(/[A-Z]/, "v1.$&");
  return `json: cannot unmarshal ${found} into Go struct field ${field} of type ${goType}`;
}

function oldComplaint({ value, type }: Mismatch): string {
  if (type === "IntOrString") return `cannot unmarshal ${jsonTypeOf(value)}`;
  if (typeof value !== "number" || shapeOf(type) !== "number")
    return OLD_COMPLAINTS[shapeOf(type)].replace("<bits>", type.slice(-2));
  return Number.isInteger(value) ? "overflow" : "assertInteger: can not decode float as int";
}

function adviceFor(value: unknown, type: string): string {
  const shape = shapeOf(type);
  if (shape === "text" && typeof value !== "object") return "It must be text: put it in quotes.";
  if (shape === "number" && Number.isInteger(value)) return "The number is too large.";
  const isQuoted =
    typeof value === "string" &&
    /^(-?\d+|true|false)$/.test(value) &&
    (shape === "number" || shape === "flag");
  return `It must be ${WANTED[shape]}${type === "IntOrString" ? " or text" : ""}${isQuoted ? ", without quotes" : ""}.`;
}
