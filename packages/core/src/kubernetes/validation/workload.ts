import type * as Api from "../api.generated.ts";
import { type FieldError, type FieldErrors, invalidFor } from "../field-error.ts";
import { type FieldPath, valueAt } from "../field-path.ts";
import type { Release } from "../versions/release.ts";
import { dnsLabel, dnsSubdomain, labelValue } from "./formats.ts";
import { checkCronJob, checkJob } from "./job.ts";
import { checkLabelsAndAnnotations, checkObjectMeta, nameOf } from "./metadata.ts";
import { checkPodSpec } from "./pod-spec.ts";
import {
  checkDaemonSet,
  checkDeployment,
  checkReplicaSet,
  checkReplicationController,
  checkStatefulSet,
} from "./replicated.ts";

// The decoder has seen to it that an object has the types of its kind.
const OWN_CHECKS: Record<string, (object: never, release: Release) => FieldErrors> = {
  Deployment: checkDeployment,
  StatefulSet: checkStatefulSet,
  DaemonSet: checkDaemonSet,
  ReplicaSet: checkReplicaSet,
  ReplicationController: checkReplicationController,
  Job: checkJob,
  CronJob: checkCronJob,
};

export interface Submitted {
  kind: string;
  /** Decoded, and without the fields that were dropped. */
  object: { metadata?: Api.ObjectMeta };
  templatePath: FieldPath;
}

/** Why the server refuses a workload. */
export function* checkWorkload(submitted: Submitted, release: Release): FieldErrors {
  const { kind, object, templatePath } = submitted;
  const { apiServer } = release;
  const isStatefulSet = kind === "StatefulSet";
  const nameFormat = isStatefulSet && apiServer.statefulSetNameIsLabel ? dnsLabel : dnsSubdomain;
  yield* checkObjectMeta(object.metadata ?? {}, nameFormat, release);
  yield* OWN_CHECKS[kind]?.(object as never, release) ?? [];
  if (kind !== "Pod") {
    yield* checkLabelsAndAnnotations(
      templateOf(submitted).metadata ?? {},
      [...templatePath, "metadata"],
      release,
    );
  }
  if (!isStatefulSet || apiServer.validatesStatefulSetTemplate)
    yield* checkSpec(submitted, kind === "Pod", release);
}

/** Why the server refuses the pods of a workload that it has accepted. */
export function* checkPodsOf(submitted: Submitted, release: Release): FieldErrors {
  if (submitted.kind === "Pod") return;
  yield* checkSpec(submitted, true, release);
  if (submitted.kind === "StatefulSet") yield* checkPodIdentity(submitted.object, release);
}

const templateOf = ({ object, templatePath }: Submitted) =>
  (valueAt(object, templatePath) ?? {}) as Api.PodTemplateSpec;

function checkSpec(submitted: Submitted, isPod: boolean, release: Release): FieldErrors {
  const { spec = {} } = templateOf(submitted);
  const path = [...submitted.templatePath, "spec"];
  if (submitted.kind !== "StatefulSet")
    return checkPodSpec(spec, path, { isPod, claimNames: [] }, release);

  // The controller names each pod's host, and a claim replaces any volume of its name.
  const claims = (submitted.object as Api.StatefulSet).spec?.volumeClaimTemplates ?? [];
  const claimNames = claims.map(({ metadata }) => metadata?.name);
  const replaced = new Set(claimNames);
  const volumes = spec.volumes?.map((volume) =>
    replaced.has(volume.name) ? { name: volume.name } : volume,
  );
  return checkPodSpec(
    { ...spec, volumes, hostname: "", subdomain: "" },
    path,
    { isPod, claimNames },
    release,
  );
}

/** A revision's hash has up to 10 characters, and hardly ever fewer than this. */
const SHORTEST_HASH = "x".repeat(8);

/** What a StatefulSet's controller fills in from its name and its `serviceName`. */
function checkPodIdentity({ metadata, spec }: Api.StatefulSet, release: Release): FieldError[] {
  const name = nameOf(metadata);
  const [revision, hostname, subdomain] = [
    `${name}-${SHORTEST_HASH}`,
    `${name}-0`,
    spec?.serviceName ?? "",
  ];
  const derived = (path: FieldPath, derivedField: string, value: string, faults: string[]) =>
    invalidFor(path, value, faults).map((fault) => ({
      ...fault,
      derivedField,
      advice: `The controller makes that value from the StatefulSet's ${path.at(-1)}.`,
    }));
  return [
    ...derived(["metadata", "name"], "metadata.labels", revision, labelValue(revision, release)),
    ...derived(["metadata", "name"], "spec.hostname", hostname, dnsLabel(hostname, release)),
    ...derived(
      ["spec", "serviceName"],
      "spec.subdomain",
      subdomain,
      subdomain ? dnsLabel(subdomain, release) : [],
    ),
  ];
}
