import type { Autoscaler } from "./autoscaler.ts";
import { type DisruptionBudget, disruptionBudgetSchema } from "./disruption-budget.ts";
import { type Service, serviceSchema } from "./objects.ts";
import {
  type PriorityClass,
  priorityClassSchema,
  type RuntimeClass,
  runtimeClassSchema,
} from "./pod-classes.ts";

/** An object that has a part in a pod's life, but no pods. It has one of these. */
export interface Companion {
  service?: Service;
  disruptionBudget?: DisruptionBudget;
  priorityClass?: PriorityClass;
  runtimeClass?: RuntimeClass;
  autoscaler?: Autoscaler;
}

/** By kind; each takes a decoded object. */
export const COMPANION_READERS = new Map<string, (value: unknown) => Companion>([
  ["Service", (value) => ({ service: serviceSchema.parse(value) })],
  ["PodDisruptionBudget", (value) => ({ disruptionBudget: disruptionBudgetSchema.parse(value) })],
  ["PriorityClass", (value) => ({ priorityClass: priorityClassSchema.parse(value) })],
  ["RuntimeClass", (value) => ({ runtimeClass: runtimeClassSchema.parse(value) })],
]);

export const allOf = <Part extends keyof Companion>(
  companions: readonly Companion[],
  part: Part,
): NonNullable<Companion[Part]>[] => companions.flatMap((each) => each[part] ?? []);
