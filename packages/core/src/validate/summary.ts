import { counted, joinWords } from "../text.ts";
import type { Inspection } from "./inspection.ts";
import { SEVERITIES, type ValidateResult } from "./result.ts";

export function summaryOf(
  { subjects, unreadable }: Inspection,
  { findings, hidden }: Pick<ValidateResult, "findings" | "hidden">,
): string {
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? [counted(length, severity === "info" ? "note" : severity)] : [];
  });
  const hiders = [
    ...(hidden.baseline > 0 ? [`the baseline hides ${hidden.baseline}`] : []),
    ...(hidden.annotation > 0 ? [`annotations hide ${hidden.annotation}`] : []),
  ];
  const found = [joinWords(counts) || "No findings", joinWords(hiders)].filter(Boolean).join("; ");
  const unread =
    unreadable.length > 0 ? ` ${counted(unreadable.length, "document")} could not be read.` : "";
  return `${found}. ${admissionOf(subjects.filter(({ isWorkload }) => isWorkload))}${unread}`;
}

function admissionOf(workloads: Inspection["subjects"]): string {
  const { length } = workloads;
  if (length === 0) return "No whole workload was read.";
  const refused = workloads.filter(({ isAccepted }) => !isAccepted).length;
  const versions = [...new Set(workloads.map(({ settings }) => settings.release.version))].sort();
  const which =
    length === 1
      ? "the workload"
      : refused > 0
        ? `${refused} of ${length} workloads`
        : `${length === 2 ? "both" : `all ${length}`} workloads`;
  const verb = `${refused > 0 ? "refuse" : "accept"}${versions.length > 1 ? "" : "s"}`;
  return `Kubernetes ${joinWords(versions)} ${verb} ${which}.`;
}
