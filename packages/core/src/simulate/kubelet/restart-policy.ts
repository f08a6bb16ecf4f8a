import type { Container, PodSpec } from "../../kubernetes/objects.ts";
import type { ContainerPlan } from "../process/container-plan.ts";

// A container's own policy and rules are there only if their gate let the API server store them.

type Rule = Container["restartPolicyRules"][number];

const matchingRule = ({ spec }: ContainerPlan, exitCode: number): Rule | undefined =>
  spec.restartPolicyRules.find(
    ({ exitCodes }) => exitCodes?.values.includes(exitCode) === (exitCodes?.operator === "In"),
  );

export const policyOf = (pod: PodSpec, { spec }: ContainerPlan): string =>
  spec.restartPolicy ?? pod.restartPolicy;

export const policyRestarts = (policy: string, exitCode: number): boolean =>
  policy === "Always" || (policy === "OnFailure" && exitCode !== 0);

/** Models `ContainerShouldRestart`: a rule, else the container's policy, else the pod's. */
export const restartsAfter = (pod: PodSpec, container: ContainerPlan, exitCode: number): boolean =>
  matchingRule(container, exitCode) !== undefined ||
  policyRestarts(policyOf(pod, container), exitCode);

const isRestartAll = (rule: Rule | undefined) => rule?.action === "RestartAllContainers";

export const restartsAllAfter = (container: ContainerPlan, exitCode: number): boolean =>
  isRestartAll(matchingRule(container, exitCode));

export const couldRestartAll = ({ spec }: ContainerPlan): boolean =>
  spec.restartPolicyRules.some(isRestartAll);

/** Ends the sentence "app starts again, as …". */
export function explainRestart(pod: PodSpec, container: ContainerPlan, exitCode: number): string {
  if (container.role === "sidecar") return "a sidecar always does";
  if (matchingRule(container, exitCode)) return `one of its restart rules matches exit ${exitCode}`;
  const owner = container.spec.restartPolicy ? "its own " : "";
  return `${owner}restartPolicy is ${policyOf(pod, container)}`;
}
