import { SEVERITIES, type Severity, validate } from "@podlife/core/validate";
import { renderFindings } from "@podlife/render";
import { blaming, joinSources, readSource } from "../sources.ts";
import { terminalOptions } from "../terminal-options.ts";

export interface ValidateFlags {
  kubernetes?: string;
  featureGates?: Record<string, boolean>;
  format: "text" | "json";
  failOn: Severity | "never";
}

const HAS_FINDINGS = 1;

export async function runValidate(inputs: string[], flags: ValidateFlags): Promise<void> {
  const { kubernetes, featureGates, format, failOn } = flags;
  const manifest = joinSources(await Promise.all(inputs.map(readSource)));
  const reply = blaming(manifest, () =>
    validate({ manifest: manifest.text, kubernetes, featureGates }),
  );
  const findings = reply.findings.map((finding) => ({
    ...finding,
    ...(finding.line && manifest.origin(finding.line)),
  }));
  const withFiles = { ...reply, findings };

  process.stdout.write(
    format === "json"
      ? `${JSON.stringify(inputs.length > 1 ? withFiles : reply, null, 2)}\n`
      : renderFindings(withFiles, terminalOptions()),
  );
  const failing = failOn === "never" ? [] : SEVERITIES.slice(0, SEVERITIES.indexOf(failOn) + 1);
  if (findings.some(({ severity }) => failing.includes(severity))) process.exitCode = HAS_FINDINGS;
}
