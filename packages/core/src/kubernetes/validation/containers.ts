import type * as Api from "../api.generated.ts";
import {
  checkAtMost,
  checkOneOf,
  checkRequired,
  duplicate,
  type FieldErrors,
  forbidden,
  invalid,
  repeats,
  required,
  STRUCT,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import { isSidecar } from "../objects.ts";
import type { Release } from "../versions/release.ts";
import { checkEnv } from "./env.ts";
import { dnsLabel } from "./formats.ts";
import { checkProbesAndHooks } from "./handlers.ts";
import type { PodScope } from "./pod-scope.ts";
import { checkPorts } from "./ports.ts";
import { checkContainerResources } from "./resources.ts";
import { checkSecurityContext } from "./security.ts";
import { checkFormat } from "./values.ts";
import { checkMounts } from "./volumes.ts";

export const RESTART_POLICIES = ["Always", "OnFailure", "Never"];

export function* checkContainers(scope: PodScope): FieldErrors {
  const { spec, release } = scope;
  if (!spec.containers?.length) yield required([...scope.path, "containers"]);
  const isRepeat = repeats<string>();
  const isAppHostPortTaken = repeats<string>();

  for (const list of ["containers", "initContainers"] as const) {
    for (const [i, container] of (spec[list] ?? []).entries()) {
      const path = [...scope.path, list, i];
      const isInit = list === "initContainers";
      yield* checkContainer(container, path, scope);
      if (container.name && isRepeat(container.name))
        yield duplicate([...path, "name"], container.name);
      yield* checkPorts(container, path, isInit ? repeats() : isAppHostPortTaken, scope);
      yield* checkRestartPolicy(container, isInit, path, release);
      if (!isInit || isSidecar(container)) yield* checkProbesAndHooks(container, path, scope);
      else yield* checkPlainInitContainer(container, path, release);
      if (isInit && container.resizePolicy?.length && !release.apiServer.allowsInitResizePolicy)
        yield invalid([...path, "resizePolicy"], STRUCT, "must not be set for init containers");
    }
  }
}

function* checkContainer(container: Api.Container, path: FieldPath, scope: PodScope): FieldErrors {
  const { name, image = "", imagePullPolicy, terminationMessagePolicy } = container;
  yield* checkRequired(path, container, "name", "image");
  yield* checkFormat([...path, "name"], name || undefined, dnsLabel, scope.release);
  if (scope.isPod && image !== image.trim())
    yield invalid([...path, "image"], image, "must not have leading or trailing whitespace");
  yield* checkMessagePolicy(
    terminationMessagePolicy,
    [...path, "terminationMessagePolicy"],
    scope.release,
  );
  yield* checkEnv(container, path, scope);
  yield* checkMounts(container, path, scope);
  yield* checkOneOf([...path, "imagePullPolicy"], imagePullPolicy || undefined, [
    "Always",
    "IfNotPresent",
    "Never",
  ]);
  yield* checkContainerResources(container, path, scope);
  yield* checkSecurityContext(container.securityContext, path);
}

function* checkMessagePolicy(
  policy: string | undefined,
  path: FieldPath,
  { apiServer }: Release,
): FieldErrors {
  for (const fault of checkOneOf(path, policy || undefined, ["File", "FallbackToLogsOnError"])) {
    yield apiServer.listsMessagePolicies
      ? fault
      : invalid(path, policy ?? "", "must be 'File' or 'FallbackToLogsOnError'");
  }
}

function* checkRestartPolicy(
  container: Api.Container,
  isInit: boolean,
  path: FieldPath,
  { gates, apiServer }: Release,
): FieldErrors {
  const { restartPolicy, restartPolicyRules: rules = [] } = container;
  const [policyPath, rulesPath] = [
    [...path, "restartPolicy"],
    [...path, "restartPolicyRules"],
  ];
  if (!gates.ContainerRestartRules) {
    if (isInit) yield* checkOneOf(policyPath, restartPolicy, ["Always"]);
    else if (restartPolicy !== undefined)
      yield forbidden(policyPath, "may not be set for non-init containers");
    return;
  }
  yield* checkOneOf(policyPath, restartPolicy, RESTART_POLICIES.toSorted());
  if (rules.length === 0) return;
  if (restartPolicy === undefined) {
    if (isInit && !apiServer.checksInitRulesWithoutPolicy) return;
    yield required(policyPath, "must specify restartPolicy when restart rules are used");
  }
  if (isInit && isSidecar(container) && !gates.RestartAllContainersOnContainerExits) {
    return yield forbidden(
      rulesPath,
      "restartPolicyRules are not allowed for init containers with restart policy Always",
    );
  }

  yield* checkAtMost(rulesPath, rules, 20);
  const actions = gates.RestartAllContainersOnContainerExits
    ? ["Restart", "RestartAllContainers"]
    : ["Restart"];
  for (const [i, { action = "", exitCodes }] of rules.entries()) {
    const codesPath = [...rulesPath, i, "exitCodes"];
    yield* checkOneOf([...rulesPath, i, "action"], action, actions);
    if (!exitCodes) yield required(codesPath, "must be specified");
    else {
      yield* checkOneOf([...codesPath, "operator"], exitCodes.operator ?? "", ["In", "NotIn"]);
      yield* checkAtMost([...codesPath, "values"], exitCodes.values ?? [], 255);
    }
  }
}

function* checkPlainInitContainer(
  container: Api.Container,
  path: FieldPath,
  { apiServer }: Release,
): FieldErrors {
  for (const field of ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"] as const) {
    if (container[field])
      yield {
        path: [...path, field],
        message: apiServer.probeOnInitContainer,
        needs: [...path, "restartPolicy"],
      };
  }
  if (!apiServer.refusesInitResizeRestart) return;
  for (const [i, { restartPolicy }] of (container.resizePolicy ?? []).entries()) {
    if (restartPolicy !== "RestartContainer") continue;
    yield invalid(
      [...path, "resizePolicy", i, "restartPolicy"],
      restartPolicy,
      "must not be set to 'RestartContainer' for non-sidecar initContainers",
    );
  }
}
