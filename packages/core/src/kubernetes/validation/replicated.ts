// The kinds that keep pods running. Their templates are checked by workload.ts.

import type * as Api from "../api.generated.ts";
import {
  checkNotNegative,
  checkOneOf,
  type FieldErrors,
  forbidden,
  invalid,
  required,
  STRUCT,
} from "../field-error.ts";
import type { Release } from "../versions/release.ts";
import { dnsLabel } from "./formats.ts";
import { checkSelectsTemplate, isSelected, selectorMismatch } from "./metadata.ts";
import {
  checkDaemonSetStrategy,
  checkDeploymentStrategy,
  checkStatefulSetStrategy,
} from "./strategies.ts";
import { checkFormat } from "./values.ts";
import { checkClaimSpec } from "./volumes.ts";

const SPEC = ["spec"];
const SELECTOR = ["spec", "selector"];

function* checkOwnSelector(
  { selector, template }: Api.ReplicaSetSpec,
  noun: string,
  release: Release,
): FieldErrors {
  const labels = template?.metadata?.labels;
  if (!selector) {
    // A DaemonSet's missing selector is noticed only by its not matching.
    yield noun === "daemonset"
      ? { ...selectorMismatch(labels, release), advice: "spec.selector is missing." }
      : required(SELECTOR);
  } else if (
    Object.keys(selector.matchLabels ?? {}).length === 0 &&
    !selector.matchExpressions?.length
  ) {
    yield {
      ...invalid(SELECTOR, STRUCT, `empty selector is invalid for ${noun}`),
      needs: SELECTOR,
    };
  } else yield* checkSelectsTemplate(selector, labels, release);
}

function* checkRunsForever({ spec = {} }: Api.PodTemplateSpec = {}, owner: string): FieldErrors {
  const path = ["spec", "template", "spec"];
  yield* checkOneOf([...path, "restartPolicy"], spec.restartPolicy || undefined, ["Always"]);
  if (spec.activeDeadlineSeconds !== undefined) {
    yield forbidden(
      [...path, "activeDeadlineSeconds"],
      `activeDeadlineSeconds in ${owner} is not Supported`,
    );
  }
}

export function* checkReplicaSet({ spec = {} }: Api.ReplicaSet, release: Release): FieldErrors {
  yield* checkNotNegative(SPEC, spec, "replicas", "minReadySeconds");
  yield* checkOwnSelector(spec, "deployment", release);
  yield* checkRunsForever(spec.template, "ReplicaSet");
}

export function* checkDeployment({ spec = {} }: Api.Deployment, release: Release): FieldErrors {
  yield* checkReplicaSet({ spec }, release);
  yield* checkDeploymentStrategy(spec.strategy, release);
  yield* checkNotNegative(SPEC, spec, "revisionHistoryLimit", "progressDeadlineSeconds");
  const { progressDeadlineSeconds = 600, minReadySeconds = 0 } = spec;
  if (progressDeadlineSeconds <= minReadySeconds) {
    yield invalid(
      [...SPEC, "progressDeadlineSeconds"],
      progressDeadlineSeconds,
      "must be greater than minReadySeconds",
    );
  }
}

export function* checkDaemonSet({ spec = {} }: Api.DaemonSet, release: Release): FieldErrors {
  yield* checkOwnSelector(spec, "daemonset", release);
  yield* checkRunsForever(spec.template, "DaemonSet");
  yield* checkNotNegative(SPEC, spec, "minReadySeconds", "revisionHistoryLimit");
  yield* checkDaemonSetStrategy(spec.updateStrategy, release);
}

export function* checkStatefulSet({ spec = {} }: Api.StatefulSet, release: Release): FieldErrors {
  const { podManagementPolicy: policy, persistentVolumeClaimRetentionPolicy: retention = {} } =
    spec;
  if (policy && policy !== "OrderedReady" && policy !== "Parallel") {
    yield invalid([...SPEC, "podManagementPolicy"], policy, "must be 'OrderedReady' or 'Parallel'");
  }
  yield* checkStatefulSetStrategy(spec.updateStrategy, release);
  for (const [field, value] of Object.entries(retention)) {
    yield* checkOneOf(
      [...SPEC, "persistentVolumeClaimRetentionPolicy", field],
      value || undefined,
      ["Retain", "Delete"],
    );
  }
  if (release.apiServer.validatesStatefulSetTemplate) {
    for (const [i, claim] of (spec.volumeClaimTemplates ?? []).entries()) {
      yield* checkClaimSpec(claim.spec, [...SPEC, "volumeClaimTemplates", i, "spec"]);
    }
  }
  yield* checkNotNegative(SPEC, spec, "replicas", "minReadySeconds");
  yield* checkNotNegative([...SPEC, "ordinals"], spec.ordinals ?? {}, "start");
  if (release.apiServer.validatesServiceName) {
    yield* checkFormat([...SPEC, "serviceName"], spec.serviceName || undefined, dnsLabel, release);
  }
  yield* checkOwnSelector(spec, "statefulset", release);
  yield* checkRunsForever(spec.template, "StatefulSet");
}

export function* checkReplicationController(
  { spec = {} }: Api.ReplicationController,
  release: Release,
): FieldErrors {
  const { selector = {}, template } = spec;
  const labels = template?.metadata?.labels;
  yield* checkNotNegative(SPEC, spec, "minReadySeconds", "replicas");
  // With no selector, it selects by the template's labels.
  if (Object.keys({ ...selector, ...labels }).length === 0) yield required(SELECTOR);
  if (!template) return yield required([...SPEC, "template"]);
  if (!isSelected({ matchLabels: selector }, labels)) yield selectorMismatch(labels, release);
  yield* checkRunsForever(template, "ReplicationController");
}
