import { redact } from "../../redact.ts";

/** Passes every text of a reply through the redaction, in place. */
export function redactDeep<Value extends object>(value: Value): Value {
  const fields = value as Record<string, unknown>;
  for (const key in fields) {
    const field = fields[key];
    if (typeof field === "string") fields[key] = redact(field);
    else if (typeof field === "object" && field !== null) redactDeep(field);
  }
  return value;
}
