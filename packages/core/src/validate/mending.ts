import type { Edit } from "../kubernetes/edit.ts";
import { type FieldPath, isWithin } from "../kubernetes/field-path.ts";
import { type Fault, judgeFields } from "./judge.ts";
import { edited, type Subject } from "./subject.ts";

/** One object, and all that is wrong with it. */
export interface Verdict {
  written: Subject;
  /** With the slips in its fields put right, as one slip should give one finding. */
  meant: Subject;
  /** What does that. */
  mending: Edit[];
  faults: Fault[];
}

/** `lifecyle: {prestop: {exce: …}}` */
const DEEPEST_SLIP = 3;

function editsFor(faults: Fault[]): Edit[] {
  const edits = faults.flatMap(({ fixes }) => fixes?.()[0]?.edits ?? []);
  return [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
}

/** Judges an object's fields. What is inside a misspelt one can be read only once that is put right. */
export function mended(written: Subject): Verdict {
  const faults = judgeFields(written);
  const mending: Edit[] = [];
  let meant = written;
  let edits = written.patch ? [] : editsFor(faults);
  for (let depth = 0; depth < DEEPEST_SLIP && edits.length > 0; depth++) {
    const moves = edits.filter(({ op }) => op === "move");
    mending.push(...edits);
    meant = edited(meant, edits);
    const inner = judgeFields(meant).filter(
      ({ path, fixes }) => fixes?.()[0] && moves.some((move) => isWithin(path, move.path)),
    );
    faults.push(...inner);
    edits = editsFor(inner);
  }
  // A guess that makes things worse was a wrong one.
  const isWorse = meant.refusals.length > 0 && written.refusals.length === 0;
  return { written, meant: isWorse ? written : meant, mending, faults };
}

/** A fault in a field that was misspelt is found under the right name, and shown under the wrong. */
export function pathAsWritten({ path, subject }: Fault, { written, mending }: Verdict): FieldPath {
  if (subject === written) return path;
  return mending.reduceRight<FieldPath>(
    (at, edit) =>
      edit.op === "move" && isWithin(at, edit.path)
        ? [...edit.from, ...at.slice(edit.path.length)]
        : at,
    path,
  );
}
