import { InputError } from "../input-error.ts";
import { checkFaultCount } from "../kubernetes/fault-limit.ts";
import { formatPath } from "../kubernetes/field-path.ts";
import { type Release, resolveRelease } from "../kubernetes/versions/release.ts";
import { LIMITS } from "../limits.ts";
import { parseRequest } from "../parse-request.ts";
import { readManifest } from "../read/manifest.ts";
import { redact } from "../redact.ts";
import { counted, joinWords } from "../text.ts";
import { type ValidateRequest, validateRequestSchema } from "./request.ts";
import { type Finding, SEVERITIES, type ValidateResult } from "./result.ts";
import { RULES } from "./rules/index.ts";
import { type Subject, submit } from "./subject.ts";

const LONGEST_KIND = 63;
const LONGEST_REFERENCE = LONGEST_KIND + 254;

/**
 * What is wrong with a manifest on one version of Kubernetes. The request is checked here, so
 * parsed JSON may be passed as it is.
 *
 * @throws {InputError} if the request or its manifest cannot be used.
 * @example
 * validate({ manifest, kubernetes: "1.27" }).findings
 */
export function validate(request: ValidateRequest): ValidateResult;
export function validate(request: unknown): ValidateResult;
export function validate(request: unknown): ValidateResult {
  const { manifest, kubernetes, featureGates } = parseRequest(validateRequestSchema, request);
  const release = resolveRelease(kubernetes, featureGates);
  const objects = readManifest(manifest);
  // A `helm template` that failed prints nothing, and must not pass.
  if (objects.length === 0) throw new InputError("invalid-manifest", "The manifest is empty.");

  const findings: Finding[] = [];
  const passedOver = new Map<string, number>();
  const tally = { checked: 0, workloads: 0, refused: 0 };
  for (const object of objects) {
    const subject = submit(object, release);
    if (!subject) {
      const kind = redact(object.kind.slice(0, LONGEST_KIND));
      passedOver.set(kind, (passedOver.get(kind) ?? 0) + 1);
      continue;
    }
    tally.checked++;
    if (subject.isWorkload) tally.workloads++;
    if (subject.isWorkload && !subject.isAccepted) tally.refused++;
    if (tally.workloads > LIMITS.workloads)
      throw new InputError(
        "limit-exceeded",
        `The manifest has more than the limit of ${LIMITS.workloads} workloads.`,
      );
    for (const finding of findingsOf(subject)) checkFaultCount(findings.push(finding));
  }
  return {
    kubernetes: release.version,
    basis: release.basis,
    accepted: tally.refused === 0,
    summary: summaryOf(tally, findings, release),
    findings,
    checked: tally.checked,
    passedOver: Object.fromEntries(passedOver),
  };
}

function findingsOf(subject: Subject): Finding[] {
  const { reference, locate } = subject.source;
  const reports = RULES.flatMap(({ id, check }) =>
    check(subject).map((report) => ({ id, ...report })),
  );
  return reports
    .map(
      ({ id, severity, message, path }): Finding => ({
        rule: id,
        severity,
        message: redact(message),
        object: redact(reference.slice(0, LONGEST_REFERENCE)),
        path: redact(formatPath(path)),
        ...locate(path),
      }),
    )
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
}

function summaryOf(
  { workloads, refused }: { workloads: number; refused: number },
  findings: Finding[],
  { version }: Release,
): string {
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? [counted(length, severity === "info" ? "note" : severity)] : [];
  });
  const found = counts.length > 0 ? `${joinWords(counts)}.` : "No findings.";
  if (workloads === 0) return `${found} The manifest has no workload.`;
  const which =
    workloads === 1
      ? "the workload"
      : refused > 0
        ? `${refused} of ${workloads} workloads`
        : `all ${workloads} workloads`;
  return `${found} Kubernetes ${version} ${refused > 0 ? "refuses" : "accepts"} ${which}.`;
}
