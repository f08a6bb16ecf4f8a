import { z } from "zod";
import { LIMITS } from "../limits.ts";

const UNIT_SECONDS: Record<string, number> = {
  ms: 0.001,
  s: 1,
  m: 60,
  min: 60,
  h: 3600,
  d: 86_400,
};
const PART = /(\d+(?:\.\d+)?|\.\d+) ?(ms|min|s|m|h|d) ?/g;
const HINT = 'expected a number of seconds, or a duration such as "90s" or "2m"';

function secondsOf(value: number | string): number {
  if (typeof value === "number") return value;
  const text = value.trim().toLowerCase();
  if (text.length > 40) return Number.NaN;
  if (/^(?:\d+(?:\.\d+)?|\.\d+)$/.test(text)) return Number(text);
  if (text === "" || text.replace(PART, "") !== "") return Number.NaN;
  return [...text.matchAll(PART)].reduce(
    (sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_SECONDS[unit] ?? 0),
    0,
  );
}

function toSeconds(value: number | string, context: z.RefinementCtx): number {
  const seconds = secondsOf(value);
  if (!(seconds >= 0)) context.addIssue({ code: "custom", message: HINT });
  if (seconds > LIMITS.simulatedSeconds) {
    const message = `longer than the limit of ${LIMITS.simulatedSeconds / 86_400} days of simulated time`;
    context.addIssue({ code: "custom", message, params: { limit: true } });
  }
  return seconds;
}

const numberOrText = z.union([z.number(), z.string()], HINT);

/** Seconds, from a number or from text such as `"90s"`, `"2m"` or `"1m30s"`. */
export const durationSchema = numberOrText.transform(toSeconds);

export const durationOrNeverSchema = numberOrText.transform((value, context) =>
  value === "never" ? "never" : toSeconds(value, context),
);

export const toMs = (duration: number | "never"): number =>
  duration === "never" ? Infinity : Math.round(duration * 1000);

/** Seconds, less the error that adding fractions leaves. */
export const roundToMs = (seconds: number): number => toMs(seconds) / 1000;
