import type { FieldPath } from "../kubernetes/field-path.ts";
import type { Severity } from "./result.ts";
import type { Subject } from "./subject.ts";

export interface Report {
  severity: Severity;
  path: FieldPath;
  message: string;
}

export interface Rule {
  /** Stable: clients filter by it. */
  id: string;
  check(subject: Subject): Report[];
}
