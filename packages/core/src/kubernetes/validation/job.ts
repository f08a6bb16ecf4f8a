// Jobs and CronJobs. Their templates are checked by workload.ts.

import type * as Api from "../api.generated.ts";
import {
  checkNotNegative,
  checkOneOf,
  type FieldErrors,
  invalid,
  required,
  STRUCT,
  unsupported,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import type { Release } from "../versions/release.ts";
import { dnsLabel, labelValue } from "./formats.ts";
import { checkFailurePolicy, checkSuccessPolicy } from "./job-policies.ts";
import { checkSelector, checkSelectsTemplate, isSelected, nameOf } from "./metadata.ts";
import { checkSchedule, checkTimeZone } from "./schedule.ts";
import { checkFormat } from "./values.ts";

const COUNTS = [
  "parallelism",
  "completions",
  "activeDeadlineSeconds",
  "backoffLimit",
  "ttlSecondsAfterFinished",
  "backoffLimitPerIndex",
  "maxFailedIndexes",
] as const;
const MOST_INDEXES = 100_000;
const MOST_TRACKED_INDEXES = 10_000;
/** The controller adds 11 characters to make each Job's name. */
const LONGEST_CRON_JOB_NAME = 52;

export function* checkJob({ metadata, spec = {} }: Api.Job, release: Release): FieldErrors {
  const name = nameOf(metadata);
  // A Job gets this default; the template of a CronJob's Jobs does not.
  const completions = spec.completions ?? (spec.parallelism === undefined ? 1 : undefined);
  yield* checkJobSpec({ ...spec, completions }, ["spec"], release);
  yield* checkJobSelector(spec, name, release);

  if (spec.completionMode !== "Indexed" || !completions || !release.apiServer.checksIndexedHostname)
    return;
  const hostname = `${name}-${completions - 1}`;
  if (name && dnsLabel(hostname, release).length > 0) {
    yield invalid(
      ["metadata", "name"],
      name,
      `will not able to create pod with invalid DNS label: ${hostname.slice(0, 300)}`,
    );
  }
}

function* checkJobSelector(
  { selector, manualSelector, template }: Api.JobSpec,
  name: string,
  release: Release,
): FieldErrors {
  const labels = template?.metadata?.labels;
  const labelsPath = ["spec", "template", "metadata", "labels"];
  if (manualSelector)
    return yield* selector
      ? checkSelectsTemplate(selector, labels, release)
      : [required(["spec", "selector"])];

  const faults = [...checkSelector(selector, ["spec", "selector"], release)];
  yield* faults;
  if (selector && faults.length === 0 && !isSelected(selector, { "job-name": name })) {
    yield {
      ...invalid(["spec", "selector"], STRUCT, "`selector` not auto-generated"),
      advice: "Leave a Job's selector out, or set manualSelector.",
    };
  }
  for (const [key, value] of [
    ["controller-uid", "<uid>"],
    ["job-name", name],
  ] as const) {
    if (labels?.[key] !== undefined && labels[key] !== value)
      yield invalid([...labelsPath, key], STRUCT, `must be '${value}'`);
  }
  if (name.length <= 63) return;
  for (const fault of checkFormat(labelsPath, name, labelValue, release)) {
    yield { ...fault, advice: "A Job's name becomes a label of its pods." };
  }
}

export function* checkCronJob({ metadata, spec = {} }: Api.CronJob, release: Release): FieldErrors {
  const { jobTemplate: { spec: job = {} } = {} } = spec;
  const jobPath = ["spec", "jobTemplate", "spec"];
  yield* checkSchedule(spec, release);
  yield* checkTimeZone(spec.timeZone);
  yield* checkNotNegative(
    ["spec"],
    spec,
    "startingDeadlineSeconds",
    "successfulJobsHistoryLimit",
    "failedJobsHistoryLimit",
  );
  yield* checkOneOf(["spec", "concurrencyPolicy"], spec.concurrencyPolicy || undefined, [
    "Allow",
    "Forbid",
    "Replace",
  ]);
  yield* checkJobSpec(job, jobPath, release);
  if (job.selector)
    yield invalid([...jobPath, "selector"], STRUCT, "`selector` will be auto-generated");
  if (job.manualSelector) yield unsupported([...jobPath, "manualSelector"], true, ["nil", "false"]);

  const name = nameOf(metadata);
  if (name.length > LONGEST_CRON_JOB_NAME)
    yield invalid(
      ["metadata", "name"],
      name,
      `must be no more than ${LONGEST_CRON_JOB_NAME} characters`,
    );
}

function* checkJobSpec(job: Api.JobSpec, path: FieldPath, release: Release): FieldErrors {
  const { podFailurePolicy, podReplacementPolicy } = job;
  yield* checkNotNegative(path, job, ...COUNTS);
  yield* checkIndexes(job, path);
  if (podFailurePolicy) yield* checkFailurePolicy(job, path, release);
  yield* checkOneOf(
    [...path, "podReplacementPolicy"],
    podReplacementPolicy,
    podFailurePolicy ? ["Failed"] : ["Failed", "TerminatingOrFailed"],
  );

  const policyPath = [...path, "template", "spec", "restartPolicy"];
  const policy = job.template?.spec?.restartPolicy || "Always";
  if (policy === "Always" && release.apiServer.requiresJobRestartPolicy)
    yield required(policyPath, 'valid values: "OnFailure", "Never"');
  else if (policy === "OnFailure" && podFailurePolicy)
    yield invalid(
      policyPath,
      policy,
      'only "Never" is supported when podFailurePolicy is specified',
    );
  else yield* checkOneOf(policyPath, policy, ["OnFailure", "Never"]);
}

function* checkIndexes(job: Api.JobSpec, path: FieldPath): FieldErrors {
  const { completionMode, completions, parallelism = 1, maxFailedIndexes, successPolicy } = job;
  const at = (field: string) => [...path, field];
  yield* checkOneOf(at("completionMode"), completionMode, ["NonIndexed", "Indexed"]);
  if (maxFailedIndexes !== undefined && job.backoffLimitPerIndex === undefined) {
    yield required(at("backoffLimitPerIndex"), "when maxFailedIndexes is specified");
  }
  if (completionMode !== "Indexed") {
    for (const field of ["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"] as const) {
      const value = job[field];
      if (value !== undefined)
        yield invalid(
          at(field),
          typeof value === "number" ? value : STRUCT,
          "requires indexed completion mode",
        );
    }
    return;
  }
  if (completions === undefined)
    return yield required(at("completions"), "when completion mode is Indexed");
  if (parallelism > MOST_INDEXES) {
    yield invalid(
      at("parallelism"),
      parallelism,
      `must be less than or equal to ${MOST_INDEXES} when completion mode is Indexed`,
    );
  }
  if (maxFailedIndexes !== undefined && maxFailedIndexes > completions) {
    yield invalid(
      at("maxFailedIndexes"),
      maxFailedIndexes,
      "must be less than or equal to completions",
    );
  }
  if (job.backoffLimitPerIndex !== undefined && completions > MOST_INDEXES)
    yield* checkManyIndexes(job, path);
  if (successPolicy) yield* checkSuccessPolicy(successPolicy, completions, at("successPolicy"));
}

/** The Job's status lists its failed indexes, and has to stay small. */
function* checkManyIndexes(job: Api.JobSpec, path: FieldPath): FieldErrors {
  if (job.maxFailedIndexes === undefined)
    yield required(
      [...path, "maxFailedIndexes"],
      `must be specified when completions is above ${MOST_INDEXES}`,
    );
  for (const field of ["parallelism", "maxFailedIndexes"] as const) {
    const value = job[field] ?? 0;
    if (value <= MOST_TRACKED_INDEXES) continue;
    yield invalid(
      [...path, field],
      value,
      `must be less than or equal to ${MOST_TRACKED_INDEXES} when completions are above ${MOST_INDEXES} and used with backoff limit per index`,
    );
  }
}
