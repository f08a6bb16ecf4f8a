export { InputError, type InputErrorCode, type Position } from "../input-error.ts";
export { LIMITS } from "../limits.ts";
export { type ValidateRequest, validateRequestSchema } from "./request.ts";
export {
  type Finding,
  findingSchema,
  SEVERITIES,
  type Severity,
  type ValidateResult,
  validateResultSchema,
} from "./result.ts";
export { validate } from "./validate.ts";
