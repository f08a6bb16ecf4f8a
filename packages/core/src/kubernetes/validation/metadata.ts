import type * as Api from "../api.generated.ts";
import {
  type FieldError,
  type FieldErrors,
  forbidden,
  invalid,
  invalidFor,
  required,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import { labelSelectorSchema, selects } from "../label-selector.ts";
import type { Release } from "../versions/release.ts";
import { asPrefix, dnsLabel, type Format, labelValue, qualifiedName } from "./formats.ts";
import { checkFormat, printLabels } from "./values.ts";

const LONGEST_PREFIX = 58;

/** `xxxxx` stands for the server's random letters. */
export const nameOf = ({ name, generateName }: Api.ObjectMeta = {}): string =>
  name || (generateName ? `${generateName.slice(0, LONGEST_PREFIX)}xxxxx` : "");

export function* checkObjectMeta(
  metadata: Api.ObjectMeta,
  nameFormat: Format,
  release: Release,
): FieldErrors {
  const { name, generateName, namespace, finalizers = [] } = metadata;
  const at = (...steps: FieldPath) => ["metadata", ...steps];
  if (!name && !generateName) yield required(at("name"), "name or generateName is required");
  yield* checkFormat(at("generateName"), generateName || undefined, asPrefix(nameFormat), release);
  yield* checkFormat(at("name"), name || undefined, nameFormat, release);
  yield* checkFormat(at("namespace"), namespace || undefined, dnsLabel, release);
  yield* checkLabelsAndAnnotations(metadata, at(), release);
  for (const [i, finalizer] of finalizers.entries()) {
    yield* checkFormat(at("finalizers", i), finalizer, qualifiedName, release);
  }
}

export function* checkLabelsAndAnnotations(
  { labels, annotations = {} }: Api.ObjectMeta,
  path: FieldPath,
  release: Release,
): FieldErrors {
  yield* checkLabels(labels, [...path, "labels"], release);
  for (const key of Object.keys(annotations)) {
    yield* invalidFor(
      [...path, "annotations", key],
      key,
      qualifiedName(key.toLowerCase(), release),
    );
  }
}

export function* checkLabels(
  labels: Record<string, string> | undefined,
  path: FieldPath,
  release: Release,
): FieldErrors {
  for (const [key, value] of Object.entries(labels ?? {})) {
    yield* checkFormat([...path, key], key, qualifiedName, release);
    yield* checkFormat([...path, key], value, labelValue, release);
  }
}

export function* checkSelector(
  selector: Api.LabelSelector | undefined,
  path: FieldPath,
  release: Release,
): FieldErrors {
  yield* checkLabels(selector?.matchLabels, [...path, "matchLabels"], release);
  for (const [i, requirement] of (selector?.matchExpressions ?? []).entries()) {
    yield* checkRequirement(requirement, [...path, "matchExpressions", i], release);
  }
}

export function* checkRequirement(
  { key = "", operator = "", values = [] }: Api.LabelSelectorRequirement,
  path: FieldPath,
  release: Release,
): FieldErrors {
  const valuesPath = [...path, "values"];
  if (operator === "In" || operator === "NotIn") {
    if (values.length === 0)
      yield required(valuesPath, "must be specified when `operator` is 'In' or 'NotIn'");
  } else if (operator === "Exists" || operator === "DoesNotExist") {
    if (values.length > 0)
      yield forbidden(
        valuesPath,
        "may not be specified when `operator` is 'Exists' or 'DoesNotExist'",
      );
  } else yield invalid([...path, "operator"], operator, "not a valid selector operator");
  yield* checkFormat([...path, "key"], key, qualifiedName, release);
}

export const isSelected = (
  selector: Api.LabelSelector,
  labels: Record<string, string> = {},
): boolean => selects(labelSelectorSchema.parse(selector), labels);

/** The selector's own faults or, if it has none, that it misses the template beside it. */
export function checkSelectsTemplate(
  selector: Api.LabelSelector,
  labels: Record<string, string> | undefined,
  release: Release,
): FieldError[] {
  const faults = [...checkSelector(selector, ["spec", "selector"], release)];
  if (faults.length > 0 || isSelected(selector, labels)) return faults;
  return [selectorMismatch(labels, release)];
}

export const selectorMismatch = (
  labels: Record<string, string> | undefined,
  release: Release,
): FieldError =>
  invalid(
    ["spec", "template", "metadata", "labels"],
    printLabels(labels, release),
    "`selector` does not match template `labels`",
  );
