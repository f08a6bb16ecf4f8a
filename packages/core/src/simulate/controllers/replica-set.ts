import type { ReplicaSetSpec } from "../../kubernetes/controller-specs.ts";
import { PHASES } from "../../kubernetes/pod-status.ts";
import { counted } from "../../text.ts";
import type { Cluster } from "../cluster.ts";
import type { Pod } from "../pod.ts";
import type { TemplatePlan } from "../pod-plan.ts";
import { Controller } from "./controller.ts";

/** Lower goes first. */
const DELETION_RANKS: readonly ((pod: Pod) => number)[] = [
  ({ node }) => (node ? 1 : 0),
  ({ api }) => PHASES.indexOf(api.status.phase),
  ({ isReady }) => (isReady ? 1 : 0),
  ({ node, owner }) => -(node?.placedOf(owner) ?? 0),
  ({ readySince }) => -(readySince ?? 0),
  ({ api }) => -api.columns.restarts,
  ({ createdAt }) => -createdAt,
];

export interface ReplicaActions {
  create: number;
  delete: Pod[];
  why: string;
}

function byDeletionOrder(a: Pod, b: Pod): number {
  for (const rank of DELETION_RANKS) {
    const difference = rank(a) - rank(b);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Decides one sync of a ReplicaSet. Models `manageReplicas`. */
export function decideReplicas(
  name: string,
  replicas: number,
  active: ReadonlySet<Pod>,
): ReplicaActions {
  const why = `${name} wants ${counted(replicas, "pod")} and has ${active.size}; one that is terminating or has ended does not count.`;
  const surplus = active.size - replicas;
  return surplus > 0
    ? { create: 0, delete: [...active].sort(byDeletionOrder).slice(0, surplus), why }
    : { create: -surplus, delete: [], why };
}

/** A ReplicaSet or ReplicationController of the manifest. */
export class ReplicaSetController extends Controller {
  readonly desired: number;

  constructor(cluster: Cluster, template: TemplatePlan, spec: ReplicaSetSpec) {
    super(cluster, template);
    this.desired = spec.replicas;
  }

  protected sync(): void {
    const { create, why } = decideReplicas(this.reference, this.desired, this.group.active);
    for (let i = 0; i < create; i++)
      this.createPod({ name: this.generateName(this.workload.name), why });
  }
}
