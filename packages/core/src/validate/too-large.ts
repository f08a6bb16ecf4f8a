import { InputError } from "../input-error.ts";

/** One simulation that passes a limit must not end the whole validation. */
export function unlessTooLarge<Result, Instead>(
  simulate: () => Result,
  instead: Instead,
): Result | Instead {
  try {
    return simulate();
  } catch (error) {
    if (error instanceof InputError && error.code === "limit-exceeded") return instead;
    throw error;
  }
}
