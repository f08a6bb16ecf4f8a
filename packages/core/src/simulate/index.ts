export { InputError, type InputErrorCode, type Position } from "../input-error.ts";
export { LIMITS } from "../limits.ts";
export { readScenario } from "../read/scenario.ts";
export { type SimulateRequest, simulateRequestSchema } from "../scenario/request.ts";
export { formatSeconds } from "../text.ts";
export {
  type EntryOf,
  type Note,
  type PodResult,
  type SimulateResult,
  simulateResultSchema,
  type TimelineEntry,
  timelineEntrySchema,
} from "./result.ts";
export { simulate } from "./simulate.ts";
