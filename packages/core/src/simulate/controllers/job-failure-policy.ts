import type { FailureRule } from "../../kubernetes/controller-specs.ts";
import type { Pod } from "../pod.ts";

export interface RuleMatch {
  action: string;
  /** In the words of the Job's `Failed` condition. */
  message: string;
}

/** The first rule of a `podFailurePolicy` that matches a failed pod. */
export function matchFailurePolicy(rules: readonly FailureRule[], pod: Pod): RuleMatch | undefined {
  for (const [index, rule] of rules.entries()) {
    const fact = matchExitCodes(rule, pod) ?? matchConditions(rule, pod);
    if (fact)
      return {
        action: rule.action,
        message: `${fact} matching ${rule.action} rule at index ${index}`,
      };
  }
  return undefined;
}

const fullName = ({ context: { pod } }: Pod) => `${pod.namespace}/${pod.name}`;

function matchExitCodes({ onExitCodes }: FailureRule, pod: Pod): string | undefined {
  if (!onExitCodes) return undefined;
  const { containerName, operator, values } = onExitCodes;
  const { containerStatuses, initContainerStatuses } = pod.api.status;
  for (const { name, state } of [...containerStatuses, ...initContainerStatuses]) {
    const exitCode = state.terminated?.exitCode;
    if (!exitCode || (containerName ?? name) !== name) continue;
    if (values.includes(exitCode) === (operator === "In")) {
      return `Container ${name} for pod ${fullName(pod)} failed with exit code ${exitCode}`;
    }
  }
  return undefined;
}

function matchConditions({ onPodConditions }: FailureRule, pod: Pod): string | undefined {
  const condition = pod.api.status.conditions.find(({ type, status }) =>
    onPodConditions.some((pattern) => pattern.type === type && pattern.status === status),
  );
  return condition && `Pod ${fullName(pod)} has condition ${condition.type}`;
}
