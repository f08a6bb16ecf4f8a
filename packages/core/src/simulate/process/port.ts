import type { PodPlan } from "../pod-plan.ts";
import type { ContainerPlan } from "./container-plan.ts";

export interface Listener {
  port: number;
  container: ContainerPlan;
}

/**
 * Who answers on the port of a probe or hook; undefined if its name is not among the container's
 * own ports. A pod has one network, so a port that only a neighbour declares is that neighbour's.
 */
export function findListener(
  pod: PodPlan,
  asker: ContainerPlan,
  nameOrNumber: string | number,
): Listener | undefined {
  const port =
    typeof nameOrNumber === "number"
      ? nameOrNumber
      : asker.spec.ports.find(({ name }) => name === nameOrNumber)?.containerPort;
  if (port === undefined) return undefined;
  const declares = ({ spec, role }: ContainerPlan) =>
    role !== "init" && spec.ports.some(({ containerPort }) => containerPort === port);
  return { port, container: declares(asker) ? asker : (pod.containers.find(declares) ?? asker) };
}
