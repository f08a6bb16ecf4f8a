// One mistake can draw several complaints from the server. Here each is counted once.

import type { Admission } from "../kubernetes/admission.ts";
import { type FieldError, isRequiredError, repeats } from "../kubernetes/field-error.ts";
import { type FieldPath, formatPath } from "../kubernetes/field-path.ts";
import type { LostField } from "../kubernetes/lost-field.ts";
import type { Report } from "./rule.ts";

export interface Troubles {
  /** Each has the lost field that brought it about, if one did. */
  refusals: {
    path: FieldPath;
    sentence: string;
    cause?: LostField | undefined;
    needs?: FieldPath | undefined;
  }[];
  /** Each has the refusal that follows from it, if one does. */
  losses: (LostField & { refusal?: string })[];
}

interface Circumstances {
  /** Then the faults are those of its pods. */
  isStored: boolean;
  isStrict: boolean;
}

/** A loss and the refusal that it leads to are told as whichever the user would meet first. */
export function troublesOf(
  { faults, lostFields }: Omit<Admission, "outcome">,
  { isStored, isStrict }: Circumstances,
): Troubles {
  const causeOf = causeFinder(lostFields);
  const isRepeat = repeats<string | LostField>();
  const refusals: Troubles["refusals"] = [];
  const losses = new Map<LostField, Troubles["losses"][number]>(
    lostFields.map((lost) => [lost, lost]),
  );

  for (const fault of faults) {
    const cause = causeOf(fault);
    if (isRepeat(cause ?? formatPath(fault.path))) continue;
    const sentence = sentenceOf(fault, isStored);
    if (cause && (isStored || (isStrict && cause.cause === "unknown"))) {
      losses.set(cause, { ...cause, refusal: sentence });
    } else {
      refusals.push({ path: fault.path, sentence, cause, needs: fault.needs });
      if (cause) losses.delete(cause);
    }
  }
  return { refusals, losses: [...losses.values()] };
}

function causeFinder(lostFields: LostField[]): (fault: FieldError) => LostField | undefined {
  let index: Map<string, LostField> | undefined;
  const keysOf = ({ path, meant }: LostField) => [
    formatPath(path),
    formatPath(path.slice(0, -1)),
    ...(meant ? [formatPath(meant)] : []),
  ];
  return (fault) => {
    index ??= new Map(lostFields.flatMap((lost) => keysOf(lost).map((key) => [key, lost])));
    const cause = fault.needs && index.get(formatPath(fault.needs));
    if (cause || !isRequiredError(fault)) return cause;
    return index.get(formatPath(fault.path));
  };
}

function sentenceOf(
  { path, derivedField, message, advice }: FieldError,
  isStored: boolean,
): string {
  const field =
    derivedField ?? formatPath(path.slice(path.findLastIndex((step) => typeof step === "string")));
  const refused = isStored
    ? "every pod made from this template, so none is ever created"
    : "the object";
  return `The API server refuses ${refused}. ${field}: ${message.replace(/\.$/, "")}.${advice ? ` ${advice}` : ""}`;
}

/** For the rules that report lost fields. */
export const lossMessage = ({ message, refusal }: Troubles["losses"][number]): string =>
  refusal ? `${message} ${refusal.replace("The", "Without it, the")}` : message;

export const dropReports = (losses: Troubles["losses"], wanted: LostField["cause"]): Report[] =>
  losses
    .filter(({ cause }) => cause === wanted)
    .map((loss) => ({
      severity: loss.isMinor && !loss.refusal ? "warning" : "error",
      path: loss.path,
      message: lossMessage(loss),
    }));
