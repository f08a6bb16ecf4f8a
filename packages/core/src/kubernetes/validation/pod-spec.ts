import type * as Api from "../api.generated.ts";
import { itemsOf } from "../drop-fields.ts";
import {
  checkOneOf,
  type FieldErrors,
  forbidden,
  invalid,
  invalidFor,
  required,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import type { Release } from "../versions/release.ts";
import { checkContainers, RESTART_POLICIES } from "./containers.ts";
import { between, dnsLabel, dnsSubdomain, qualifiedName } from "./formats.ts";
import type { PodScope } from "./pod-scope.ts";
import { checkPodResources } from "./resources.ts";
import { checkScheduling } from "./scheduling.ts";
import { checkSecurityContext } from "./security.ts";
import { checkFormat } from "./values.ts";
import { checkVolumes } from "./volumes.ts";

const NAMES = [
  ["serviceAccountName", dnsSubdomain],
  ["nodeName", dnsSubdomain],
  ["hostname", dnsLabel],
  ["subdomain", dnsLabel],
  ["priorityClassName", dnsSubdomain],
  ["runtimeClassName", dnsSubdomain],
] as const;

interface Options {
  isPod: boolean;
  claimNames: readonly (string | undefined)[];
}

/** Models `ValidatePodSpec`, and what its callers add for a Pod or a template. */
export function* checkPodSpec(
  spec: Api.PodSpec,
  path: FieldPath,
  { isPod, claimNames }: Options,
  release: Release,
): FieldErrors {
  const volumeNames = new Set([
    ...itemsOf(spec.volumes).map(([, { name }]) => name),
    ...claimNames,
  ]);
  const scope: PodScope = { spec, path, isPod, volumeNames, release };
  const at = (...steps: FieldPath) => [...path, ...steps];

  yield* checkVolumes(scope);
  yield* checkContainers(scope);
  yield* checkPodResources(scope);
  yield* checkOneOf(at("restartPolicy"), spec.restartPolicy || undefined, RESTART_POLICIES);
  yield* checkDns(spec, path);
  yield* checkSecurityContext(spec.securityContext, path);
  yield* checkScheduling(scope);
  for (const [i, { conditionType = "" }] of (spec.readinessGates ?? []).entries()) {
    yield* checkFormat(
      at("readinessGates", i, "conditionType"),
      conditionType,
      qualifiedName,
      release,
    );
  }
  for (const [field, format] of NAMES)
    yield* checkFormat(at(field), spec[field] || undefined, format, release);

  const deadline = spec.activeDeadlineSeconds ?? 1;
  yield* invalidFor(at("activeDeadlineSeconds"), deadline, between(deadline, 1, 2 ** 31 - 1));
  yield* checkOneOf(at("os"), spec.os && (spec.os.name ?? ""), ["linux", "windows"]);
  if (spec.hostPID && spec.shareProcessNamespace) {
    yield invalid(
      at("shareProcessNamespace"),
      true,
      "ShareProcessNamespace and HostPID cannot both be enabled",
    );
  }
  if (spec.ephemeralContainers?.length) {
    yield forbidden(
      at("ephemeralContainers"),
      isPod ? "cannot be set on create" : "ephemeral containers not allowed in pod template",
    );
  }
  if (isPod && spec.nodeName && spec.schedulingGates?.length) {
    yield forbidden(at("nodeName"), "cannot be set until all schedulingGates have been cleared");
  }
}

function* checkDns({ dnsPolicy, dnsConfig }: Api.PodSpec, path: FieldPath): FieldErrors {
  yield* checkOneOf([...path, "dnsPolicy"], dnsPolicy || undefined, [
    "ClusterFirstWithHostNet",
    "ClusterFirst",
    "Default",
    "None",
  ]);
  if (dnsPolicy !== "None" || dnsConfig?.nameservers?.length) return;
  yield dnsConfig
    ? required(
        [...path, "dnsConfig", "nameservers"],
        "must provide at least one DNS nameserver when `dnsPolicy` is None",
      )
    : required([...path, "dnsConfig"], "must provide `dnsConfig` when `dnsPolicy` is None");
}
