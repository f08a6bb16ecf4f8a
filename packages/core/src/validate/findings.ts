import { type FieldPath, formatPath } from "../kubernetes/field-path.ts";
import type { DocumentText } from "../read/documents.ts";
import { excerpter } from "../read/excerpt.ts";
import { baselineMatcher, type Identity } from "./baseline.ts";
import { fixFinder } from "./fixes/proof.ts";
import type { Inspection } from "./inspection.ts";
import type { Unreadable } from "./intake.ts";
import type { Fault } from "./judge.ts";
import { pathAsWritten } from "./mending.ts";
import { replayedPods, scenarioOf } from "./replay.ts";
import type { Job } from "./request.ts";
import type { Finding, ValidateResult } from "./result.ts";
import { documentUnreadable } from "./rules/document-unreadable.ts";
import type { Scene } from "./scene.ts";
import { type Origin, placeOf } from "./subject.ts";
import { unlessTooLarge } from "./too-large.ts";

export function identityOf({ subject, container, rule }: Fault): Identity {
  const { object, namespace } = placeOf(subject);
  return {
    object,
    ...(namespace && { namespace }),
    ...(container && { container }),
    rule: rule.id,
  };
}

/** What a baseline is about: every finding that no annotation hides. */
export const heededIn = (verdicts: Inspection["verdicts"]): Identity[] =>
  verdicts.flatMap(({ faults }) => faults.filter(({ isIgnored }) => !isIgnored).map(identityOf));

/** Each object with the faults that no annotation or baseline hides, and how many are hidden. */
export function shownOf({ verdicts }: Inspection, { baseline }: Job) {
  const isKnown = baselineMatcher(baseline, heededIn(verdicts));
  const hidden: ValidateResult["hidden"] = { annotation: 0, baseline: 0 };
  const shown = verdicts.map((verdict) => {
    const heeded = verdict.faults.filter(({ isIgnored }) => !isIgnored);
    const faults = heeded.filter((fault) => !isKnown(identityOf(fault)));
    hidden.annotation += verdict.faults.length - heeded.length;
    hidden.baseline += heeded.length - faults.length;
    return { verdict, faults };
  });
  return { shown, hidden };
}

/** The findings as the reply has them: placed, with their scenarios, and their fixes put to the proof. */
export function findingsOf(inspection: Inspection, job: Job) {
  const { scene, unreadable, checkEffort } = inspection;
  const { shown, hidden } = shownOf(inspection, job);
  const excerptAt = job.excerpts ? excerptFinder() : undefined;

  const placed = shown.flatMap(({ verdict, faults }) => {
    const fixOf = faults.length > 0 ? fixFinder(verdict, scene) : undefined;
    return faults.map((fault) => {
      const path = pathAsWritten(fault, verdict);
      const excerpt = excerptAt?.(verdict.written, path);
      const fix = fixOf?.(fault);
      checkEffort();
      const finding = {
        ...findingOf(fault, path, scene),
        ...(excerpt && { excerpt }),
        ...(fix && { fix }),
      };
      return { input: verdict.written.input, finding };
    });
  });
  const order = new Map(job.files.map((input, i) => [input, i]));
  const findings = [...unreadable.map((each) => ({ ...each, finding: unread(each) })), ...placed]
    .sort(
      (a, b) =>
        (order.get(a.input) ?? 0) - (order.get(b.input) ?? 0) ||
        (a.finding.line ?? 0) - (b.finding.line ?? 0) ||
        (a.finding.column ?? 0) - (b.finding.column ?? 0),
    )
    .map(({ finding }) => finding);
  return { findings, hidden };
}

function findingOf(fault: Fault, path: FieldPath, scene: Scene): Finding {
  const { rule, severity, message, subject, container } = fault;
  const scalers = replayedPods(fault, scene).flatMap(({ ties }) => ties.scaler ?? []);
  const related = [...(fault.related ?? []), ...scalers].map((each) => ({
    ...placeOf(each),
    ...each.source.locate([]),
  }));
  const scenario = unlessTooLarge(() => scenarioOf(fault, scene), undefined);
  return {
    rule: rule.id,
    severity,
    message,
    ...placeOf(subject),
    ...(container && { container }),
    path: formatPath(path),
    ...subject.source.locate(path),
    ...(related.length > 0 && { related }),
    ...(scenario && { scenario }),
  };
}

function unread({ error: { reason, position }, input: { file }, chartFile }: Unreadable): Finding {
  return {
    rule: documentUnreadable.id,
    severity: "error",
    message: reason.charAt(0).toUpperCase() + reason.slice(1),
    object: "",
    ...(file !== undefined && { file }),
    ...(chartFile && { chartFile }),
    path: "",
    ...position,
  };
}

/** Holds one document's syntax at a time, as findings come document by document. */
function excerptFinder(): (origin: Origin, path: FieldPath) => Finding["excerpt"] {
  let current: { document: DocumentText; at: ReturnType<typeof excerpter> } | undefined;
  return ({ source: { written } }, path) => {
    if (!written) return undefined;
    const { document, at } = written;
    if (current?.document !== document) current = { document, at: excerpter(document.text) };
    const excerpt = current.at(document.offsetOf([...at, ...path]));
    return { ...excerpt, firstLine: document.firstLine() + excerpt.firstLine - 1 };
  };
}
