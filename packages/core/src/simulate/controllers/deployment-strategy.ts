import { type DeploymentSpec, scaledValue } from "../../kubernetes/controller-specs.ts";

// Decides how a Deployment scales its ReplicaSets. Models rolling.go and recreate.go.

export interface ReplicaSetState {
  /** What it is told to have. */
  replicas: number;
  available: number;
  /** Its pods that have not ended, terminating ones included. */
  alive: number;
}

export interface Scaling<Set> {
  set: Set;
  to: number;
  why: string;
}

const sum = <Item>(items: readonly Item[], count: (item: Item) => number) =>
  items.reduce((total, item) => total + count(item), 0);

export function rolloutBounds({ strategy, replicas }: DeploymentSpec) {
  if (strategy.type === "Recreate") return { surge: 0, unavailable: 0 };
  const surge = scaledValue(strategy.rollingUpdate.maxSurge, replicas, "up");
  const unavailable = scaledValue(strategy.rollingUpdate.maxUnavailable, replicas, "down");
  return { surge, unavailable: Math.min(replicas, surge + unavailable === 0 ? 1 : unavailable) };
}

/** `old` is oldest first. */
export function decideScaling<Set extends ReplicaSetState>(
  spec: DeploymentSpec,
  old: readonly Set[],
  newest: Set,
): Scaling<Set>[] {
  const { replicas } = spec;
  if (spec.strategy.type === "Recreate") {
    if (old.some((set) => set.replicas + set.alive > 0)) {
      const why = "Recreate stops every old pod before it starts a new one.";
      return old.filter((set) => set.replicas > 0).map((set) => ({ set, to: 0, why }));
    }
    const why = "No pod of another revision is left.";
    return newest.replicas < replicas ? [{ set: newest, to: replicas, why }] : [];
  }

  const { surge, unavailable } = rolloutBounds(spec);
  const total = newest.replicas + sum(old, (set) => set.replicas);
  const growth = Math.min(replicas + surge - total, replicas - newest.replicas);
  if (growth > 0) {
    const why = `The ReplicaSets may ask for ${replicas + surge} pods together, and ask for ${total}.`;
    return [{ set: newest, to: newest.replicas + growth, why }];
  }

  const floor = replicas - unavailable;
  const available = newest.available + sum(old, (set) => set.available);
  let unhealthyRoom = total - floor - (newest.replicas - newest.available);
  if (unhealthyRoom <= 0) return [];
  let healthyRoom = Math.max(0, available - floor);
  return old.flatMap((set) => {
    const unhealthy = Math.min(unhealthyRoom, Math.max(0, set.replicas - set.available));
    const healthy = Math.min(healthyRoom, set.replicas - unhealthy);
    unhealthyRoom -= unhealthy;
    healthyRoom -= healthy;
    const why =
      healthy > 0
        ? `Available pods: ${available}, of which ${floor} must stay.`
        : "Old pods that are not available can go at no cost.";
    return unhealthy + healthy > 0 ? [{ set, to: set.replicas - unhealthy - healthy, why }] : [];
  });
}
