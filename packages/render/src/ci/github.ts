import type { Finding, Severity, ValidateResult } from "@podlife/core/validate";
import { fullMessage, plain, sourceOf } from "./wording.ts";

const COMMANDS: Record<Severity, string> = { error: "error", warning: "warning", info: "notice" };

/** A validation's result as GitHub Actions workflow commands, which become annotations. */
export function renderGitHub(result: ValidateResult): string {
  const summary = plain(result.summary).replace(/^\s*::/, ": :");
  // The runner finds the old `##[command]` anywhere in a line, and there is no escape for it.
  return `${[...result.findings.map(commandFor), summary].join("\n").replaceAll("##[", "## [")}\n`;
}

function commandFor(finding: Finding): string {
  const { file, line, column } = sourceOf(finding);
  // Without a file, a line would be a line of nothing in the repository.
  const place = file ? { file, line, col: column } : {};
  const properties = Object.entries({ ...place, title: `Podlife ${finding.rule}` })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escapeProperty(String(value))}`);
  return `::${COMMANDS[finding.severity]} ${properties.join(",")}::${escapeData(fullMessage(finding))}`;
}

const escapeData = (text: string): string => plain(text.replace(/[%\r\n]/g, encodeURIComponent));

const escapeProperty = (text: string): string =>
  escapeData(text).replace(/[:,]/g, encodeURIComponent);
