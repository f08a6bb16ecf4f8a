// Reads a schedule as robfig/cron does, only to say what is wrong with it.

import { quoted } from "../../text.ts";
import type * as Api from "../api.generated.ts";
import { type FieldErrors, invalid, required } from "../field-error.ts";
import type { Release } from "../versions/release.ts";

interface CronField {
  least: number;
  most: number;
  names?: string[];
}

const FIELDS: CronField[] = [
  { least: 0, most: 59 },
  { least: 0, most: 23 },
  { least: 1, most: 31 },
  { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { least: 0, most: 6, names: "sun mon tue wed thu fri sat".split(" ") },
];
const DESCRIPTORS = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly)$/;
const EVERY = /^@every [+-]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h))+)$/;
const ZONE_PREFIX = /^(CRON_)?TZ=\S* +/;
const LONGEST_DETAIL = 300;

export function* checkSchedule(
  { schedule, timeZone }: Api.CronJobSpec,
  { apiServer }: Release,
): FieldErrors {
  const path = ["spec", "schedule"];
  if (!schedule) return yield required(path);
  const isOldParser = apiServer.zoneInSchedule === "unreadable";
  const fault = faultOfSchedule(isOldParser ? schedule : schedule.replace(ZONE_PREFIX, ""));
  if (fault)
    yield invalid(
      path,
      schedule,
      (isOldParser ? asOldParserSays(fault) : fault).slice(0, LONGEST_DETAIL),
    );
  else if (!schedule.includes("TZ")) return;
  else if (apiServer.zoneInSchedule === "refused")
    yield invalid(
      path,
      schedule,
      "cannot use TZ or CRON_TZ in schedule, use timeZone field instead",
    );
  else if (timeZone !== undefined)
    yield invalid(path, schedule, "cannot use both timeZone field and TZ or CRON_TZ in schedule");
}

const asOldParserSays = (fault: string) =>
  fault
    .replace(/^./, (letter) => letter.toUpperCase())
    .replace(/^(Expected.*?: )\[(.*)\]$/s, "$1$2");

function faultOfSchedule(schedule: string): string | undefined {
  if (schedule.startsWith("@every "))
    return EVERY.test(schedule.slice(0, LONGEST_DETAIL))
      ? undefined
      : `failed to parse duration ${schedule}: …`;
  if (schedule.startsWith("@"))
    return DESCRIPTORS.test(schedule) ? undefined : `unrecognized descriptor: ${schedule}`;
  const parts = schedule.split(/\s+/).filter(Boolean);
  if (parts.length !== FIELDS.length)
    return `expected exactly 5 fields, found ${parts.length}: [${parts.join(" ")}]`;
  return FIELDS.flatMap((field, i) =>
    (parts[i] ?? "")
      .split(",")
      .filter(Boolean)
      .map((range) => faultOfRange(range, field)),
  ).find(Boolean);
}

function faultOfRange(
  expression: string,
  { least, most, names = [] }: CronField,
): string | undefined {
  const [range = "", step = "1", ...moreSteps] = expression.split("/");
  const written = range.split("-");
  const ends = written[0] === "*" || written[0] === "?" ? [`${least}`, `${most}`] : written;
  const numbers = ends.map((end) =>
    names.includes(end.toLowerCase()) ? `${least + names.indexOf(end.toLowerCase())}` : end,
  );
  if (ends.length > 2) return `too many hyphens: ${expression}`;
  if (moreSteps.length > 0) return `too many slashes: ${expression}`;
  const unreadable = [...numbers, step].find((text) => !/^\+?\d+$/.test(text));
  if (unreadable !== undefined)
    return `failed to parse int from ${unreadable}: strconv.Atoi: parsing ${quoted(unreadable)}: invalid syntax`;

  const [start = 0, end = expression.includes("/") ? most : start] = numbers.map(Number);
  if (start < least) return `beginning of range (${start}) below minimum (${least}): ${expression}`;
  if (end > most) return `end of range (${end}) above maximum (${most}): ${expression}`;
  if (start > end)
    return `beginning of range (${start}) beyond end of range (${end}): ${expression}`;
  return Number(step) === 0
    ? `step of range should be a positive number: ${expression}`
    : undefined;
}

export function* checkTimeZone(zone: string | undefined): FieldErrors {
  const path = ["spec", "timeZone"];
  if (zone === undefined) return;
  if (zone === "") yield invalid(path, zone, "timeZone must be nil or non-empty string");
  else if (zone.toLowerCase() === "local")
    yield invalid(
      path,
      zone,
      "timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones",
    );
  else if (!isTimeZone(zone))
    yield invalid(path, zone, `unknown time zone ${zone.slice(0, LONGEST_DETAIL)}`);
}

/** The database's only names of three letters; Intl knows more, such as PST. */
const SHORT_ZONES = "CET EET EST GMT HST MET MST PRC ROC ROK UCT UTC WET".split(" ");

function isTimeZone(timeZone: string): boolean {
  if (timeZone.length === 3) return SHORT_ZONES.includes(timeZone);
  try {
    // Intl also takes an offset, and a name in any case.
    const known = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    return (
      /^[A-Z]/.test(timeZone) &&
      (known === timeZone || known.toLowerCase() !== timeZone.toLowerCase())
    );
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}
