import {
  checkOneOf,
  duplicate,
  type FieldError,
  forbidden,
  invalid,
  required,
} from "./field-error.ts";
import type { FieldPath } from "./field-path.ts";
import type { WorkloadKind } from "./kinds.ts";
import {
  type Container,
  HOOK_KINDS,
  isSidecar,
  type Metadata,
  type PodSpec,
  PROBE_KINDS,
} from "./objects.ts";
import { checkHook, checkPort, checkProbe } from "./validate-handlers.ts";

// The API server's checks on the fields that the simulator reads. It makes many more.

const LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const DNS_LABEL = {
  pattern: new RegExp(`^${LABEL}$`),
  maxLength: 63,
  detail: `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '${LABEL}')`,
};
const DNS_SUBDOMAIN = {
  pattern: new RegExp(`^${LABEL}(\\.${LABEL})*$`),
  maxLength: 253,
  detail: `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '${LABEL}(\\.${LABEL})*')`,
};
const RESTART_POLICIES = {
  either: ["Always", "OnFailure", "Never"],
  serve: ["Always"],
  complete: ["OnFailure", "Never"],
};
const NOT_ON_INIT = "may not be set for init containers without restartPolicy=Always";

export function* checkMetadata({ name, generateName, namespace }: Metadata): Generator<FieldError> {
  const path = ["metadata", "name"];
  if (!name && !generateName) yield required(path, "name or generateName is required");
  else yield* checkName(name || `${generateName}x`, DNS_SUBDOMAIN, path);
  if (namespace) yield* checkName(namespace, DNS_LABEL, ["metadata", "namespace"]);
}

export function* checkPodSpec(
  spec: PodSpec,
  kind: string,
  { purpose, templatePath }: WorkloadKind,
): Generator<FieldError> {
  const at = (...steps: FieldPath) => [...templatePath, "spec", ...steps];
  if (spec.containers.length === 0) yield required(at("containers"));

  const names = new Set<string>();
  for (const list of ["containers", "initContainers"] as const) {
    for (const [i, container] of spec[list].entries()) {
      if (container.name && names.has(container.name)) {
        yield duplicate(at(list, i, "name"), container.name);
      }
      names.add(container.name);
      yield* checkContainer(container, at(list, i));
      yield* list === "containers" || isSidecar(container)
        ? checkProbesAndHooks(container, spec.terminationGracePeriodSeconds, at(list, i))
        : checkPlainInitContainer(container, at(list, i));
    }
  }

  if (purpose === "complete" && spec.restartPolicy === "Always") {
    yield required(at("restartPolicy"), 'valid values: "OnFailure", "Never"');
  } else yield* checkOneOf(at("restartPolicy"), spec.restartPolicy, RESTART_POLICIES[purpose]);

  const deadline = spec.activeDeadlineSeconds;
  if (deadline !== undefined && purpose === "serve") {
    const owner = kind === "Deployment" ? "ReplicaSet" : kind;
    yield forbidden(
      at("activeDeadlineSeconds"),
      `activeDeadlineSeconds in ${owner} is not Supported`,
    );
  } else if (deadline !== undefined && (deadline < 1 || deadline > 2 ** 31 - 1)) {
    yield invalid(
      at("activeDeadlineSeconds"),
      deadline,
      "must be between 1 and 2147483647, inclusive",
    );
  }
  if (kind === "Pod" && spec.nodeName && spec.schedulingGates.length > 0) {
    yield forbidden(at("nodeName"), "cannot be set until all schedulingGates have been cleared");
  }
}

function* checkName(name: string, rule: typeof DNS_LABEL, path: FieldPath): Generator<FieldError> {
  if (name.length > rule.maxLength) {
    yield invalid(path, name, `must be no more than ${rule.maxLength} characters`);
  } else if (!rule.pattern.test(name)) yield invalid(path, name, rule.detail);
}

function* checkContainer(container: Container, path: FieldPath): Generator<FieldError> {
  if (container.name) yield* checkName(container.name, DNS_LABEL, [...path, "name"]);
  else yield required([...path, "name"]);
  if (!container.image) yield required([...path, "image"]);
  for (const [i, { name, containerPort }] of container.ports.entries()) {
    if (name) yield* checkPort(name, [...path, "ports", i, "name"]);
    const portPath = [...path, "ports", i, "containerPort"];
    if (containerPort === 0) yield required(portPath);
    else yield* checkPort(containerPort, portPath);
  }
  const pullPolicies = ["Always", "IfNotPresent", "Never"];
  yield* checkOneOf([...path, "imagePullPolicy"], container.imagePullPolicy, pullPolicies);
}

function* checkProbesAndHooks(
  container: Container,
  graceSeconds: number,
  path: FieldPath,
): Generator<FieldError> {
  for (const kind of HOOK_KINDS) {
    const hook = container.lifecycle?.[kind];
    if (hook) yield* checkHook(hook, graceSeconds, [...path, "lifecycle", kind]);
  }
  for (const kind of PROBE_KINDS) {
    const probe = container[`${kind}Probe`];
    if (probe) yield* checkProbe(probe, kind, [...path, `${kind}Probe`]);
  }
}

function* checkPlainInitContainer(container: Container, path: FieldPath): Generator<FieldError> {
  for (const field of ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"] as const) {
    if (container[field]) yield forbidden([...path, field], NOT_ON_INIT);
  }
}
