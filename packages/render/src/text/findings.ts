import type { Finding, Severity, ValidateResult } from "@podlife/core/validate";
import { hang, joinBlocks, penFor, printable, type Tone } from "./terminal.ts";

type Located = Finding & { file?: string };

const MOST_KINDS_NAMED = 8;
const TONES: Record<Severity, Tone> = { error: "bad", warning: "caution", info: "accent" };
const SCOPE =
  "Most of the API server's own checks are made, and none of a webhook, policy or quota.";

/** A validation's result for a terminal or a code block. */
export function renderFindings(
  result: Omit<ValidateResult, "findings"> & { findings: Located[] },
  options: { width?: number; color?: boolean } = {},
): string {
  const { width, paint, say } = penFor(options);

  // The place and the path are never wrapped, so that editors can follow one and people copy the other.
  const blocks = result.findings.map((finding) => [
    `${paint("strong", printable(placeOf(finding)))}${paint(TONES[finding.severity], finding.severity)}: ${printable(finding.object)} ${paint("quiet", `[${finding.rule}]`)}`,
    ...hang("  ", finding.message, width),
    paint("quiet", `  ${printable(finding.path)}`),
  ]);
  const closing = [
    ...say("strong", result.summary),
    ...say(
      "quiet",
      `${passedOverIn(result)}Basis for ${result.kubernetes}: ${result.basis}. ${SCOPE}`,
    ),
  ];
  return joinBlocks([...blocks, closing]);
}

function placeOf({ file, line, column }: Located): string {
  if (line === undefined) return "";
  return file ? `${file}:${line}:${column}: ` : `Line ${line}, column ${column}: `;
}

function passedOverIn({ passedOver }: Pick<ValidateResult, "passedOver">): string {
  const kinds = Object.entries(passedOver).map(([kind, count]) => `${count} ${kind}`);
  if (kinds.length === 0) return "";
  return `Passed over: ${kinds.slice(0, MOST_KINDS_NAMED).join(", ")}${kinds.length > MOST_KINDS_NAMED ? ` and ${kinds.length - MOST_KINDS_NAMED} more kinds` : ""}. `;
}
