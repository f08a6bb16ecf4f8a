import type { Rule } from "../rule.ts";
import { apiRejects } from "./api-rejects.ts";
import { fieldDropped, jobFieldDropped } from "./field-dropped.ts";
import { fieldUnknown } from "./field-unknown.ts";

export const RULES: readonly Rule[] = [apiRejects, fieldUnknown, fieldDropped, jobFieldDropped];
