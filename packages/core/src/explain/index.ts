export { InputError, type InputErrorCode, type Position } from "../input-error.ts";
export { LIMITS } from "../limits.ts";
export { explain } from "./explain.ts";
export {
  type ExplainRequest,
  type ExplainResult,
  explainRequestSchema,
  explainResultSchema,
} from "./schemas.ts";
