import type { PodPlan } from "../pod-plan.ts";

// Values as the kubelet prints them in its messages.

export const formatPod = ({ name, namespace }: PodPlan): string => `${name}_${namespace}(<uid>)`;

export function goDuration(ms: number): string {
  if (ms > 0 && ms < 1000) return `${ms}ms`;
  return `${ms >= 60_000 ? `${Math.floor(ms / 60_000)}m` : ""}${(ms % 60_000) / 1000}s`;
}
