import type { StoredWorkload } from "../../kubernetes/admission.ts";
import { type ControllerSpec, scaledValue } from "../../kubernetes/controller-specs.ts";
import { budgetSelects, type DisruptionBudget } from "../../kubernetes/disruption-budget.ts";
import { counted } from "../../text.ts";
import type { Cluster } from "../cluster.ts";
import type { Controller } from "../controllers/controller.ts";
import type { Pod } from "../pod.ts";
import type { Deletion } from "./pod-object.ts";
import { areNeighbours } from "./service-selector.ts";

export interface EvictionRefusal {
  /** The API server's. */
  message: string;
  /** Ours, as a clause. */
  cause: string;
  /** A 429, which a later try may get past. */
  canPass: boolean;
}

interface BudgetStatus {
  healthy: number;
  desired: number;
  allowed: number;
  /** Why it allows nothing, however many pods are healthy. */
  fault?: string;
}

export const covers = (budget: DisruptionBudget, workload: StoredWorkload): boolean =>
  areNeighbours(budget.metadata, workload.metadata) &&
  budgetSelects(budget, workload.template.metadata.labels);

/** Models the disruption controller. `specs` are the controllers of the pods that it selects. */
export function budgetStatus(
  { spec: { minAvailable, maxUnavailable } }: DisruptionBudget,
  specs: readonly ControllerSpec[],
  healthy: number,
): BudgetStatus {
  const status = (desired: number) => ({ healthy, desired, allowed: healthy - desired });
  const broken = (fault: string) => ({ healthy, desired: 0, allowed: 0, fault });
  if (maxUnavailable === undefined && typeof minAvailable === "number") return status(minAvailable);

  const unscalable = specs.find((spec) => spec.kind !== "Pod" && !("replicas" in spec));
  const expected = specs.reduce((sum, spec) => sum + ("replicas" in spec ? spec.replicas : 0), 0);
  if (unscalable || expected === 0) {
    return broken(
      `needs a number of replicas to work from, which a ${unscalable?.kind ?? "bare Pod"} does not have`,
    );
  }
  if (maxUnavailable !== undefined) {
    return status(Math.max(0, expected - scaledValue(maxUnavailable, expected, "up")));
  }
  return minAvailable === undefined
    ? broken("sets neither minAvailable nor maxUnavailable")
    : status(scaledValue(minAvailable, expected, "up"));
}

export function recordRefusal(
  { context }: Pod,
  { message, cause }: EvictionRefusal,
  sequel = "",
): void {
  context.record({
    kind: "evictionRefused",
    message,
    cause,
    why: `The eviction is refused: ${cause}${sequel}.`,
  });
}

/** Models the eviction API, for the requests of one instant. */
export class Evictions {
  readonly #cluster: Cluster;
  readonly #budgets = new Map<Controller, DisruptionBudget[]>();
  readonly #statuses = new Map<DisruptionBudget, BudgetStatus>();

  constructor(cluster: Cluster) {
    this.#cluster = cluster;
  }

  evict(pod: Pod, request: Pick<Deletion, "by" | "graceSeconds">): EvictionRefusal | undefined {
    this.#cluster.settings.budget.spend("steps");
    const refusal = this.#judge(pod);
    if (refusal) return refusal;
    pod.api.delete({
      ...request,
      do: "evict",
      disruption: { reason: "EvictionByEvictionAPI", message: "Eviction API: evicting" },
    });
    return undefined;
  }

  #judge(pod: Pod): EvictionRefusal | undefined {
    if (!pod.isActive || pod.api.status.phase === "Pending") return undefined;
    const [budget, another] = this.#budgetsOf(pod.owner);
    if (!budget) return undefined;
    const name = budget.metadata.name.slice(0, 253);
    if (another) {
      return {
        message:
          "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.",
        cause: `budgets ${name} and ${another.metadata.name.slice(0, 253)} both select the pod, which the API server cannot handle`,
        canPass: false,
      };
    }

    const { gates, cluster } = this.#cluster.release;
    const status = this.#statuses.get(budget) ?? this.#statusOf(budget);
    this.#statuses.set(budget, status);
    const { healthy, desired, fault } = status;
    const isAlwaysAllowed =
      gates.PDBUnhealthyPodEvictionPolicy &&
      budget.spec.unhealthyPodEvictionPolicy === "AlwaysAllow";
    const isMet = cluster.evictsUnreadyPodsFreely && healthy >= desired && desired > 0;
    if (!pod.isReady && (isAlwaysAllowed || isMet)) return undefined;
    if (status.allowed > 0) {
      status.allowed--;
      if (pod.isReady) status.healthy--;
      return undefined;
    }
    const shortfall = `needs ${counted(desired, "healthy pod")} and has ${healthy === desired ? "just " : ""}${healthy}`;
    return {
      message: "Cannot evict pod as it would violate the pod's disruption budget.",
      cause: `budget ${name} ${fault ?? shortfall}${pod.isReady ? "" : ", and holds even a pod that is not ready"}`,
      canPass: true,
    };
  }

  #budgetsOf(owner: Controller): DisruptionBudget[] {
    const budgets =
      this.#budgets.get(owner) ??
      this.#cluster.settings.disruptionBudgets.filter((budget) => covers(budget, owner.workload));
    this.#budgets.set(owner, budgets);
    return budgets;
  }

  #statusOf(budget: DisruptionBudget): BudgetStatus {
    const { controllers, settings } = this.#cluster;
    const owners = controllers.filter(
      (owner) => owner.pods.size > 0 && covers(budget, owner.workload),
    );
    settings.budget.spend("steps", Math.ceil(controllers.length / 10));
    const healthy = owners.reduce((sum, owner) => sum + owner.group.ready.size, 0);
    const specs = owners.map(({ workload }) => workload.controller);
    return budgetStatus(budget, specs, healthy);
  }
}
