import type { ReplicaSetSpec } from "../../kubernetes/controller-specs.ts";
import { allContainerStatuses, PHASES } from "../../kubernetes/pod-status.ts";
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
  ({ api }) => -Math.max(0, ...allContainerStatuses(api.status).map((each) => each.restartCount)),
  ({ createdAt }) => -createdAt,
];

export interface ReplicaActions {
  create: number;
  delete: Pod[];
  why: string;
}

/** Decides one sync of a ReplicaSet. Models `manageReplicas`. */
export function decideReplicas(
  name: string,
  replicas: number,
  pods: Iterable<Pod>,
): ReplicaActions {
  const active = [...pods].filter(({ isActive }) => isActive);
  const why = `${name} wants ${counted(replicas, "pod")} and has ${active.length}; one that is terminating or has ended does not count.`;
  if (active.length <= replicas) return { create: replicas - active.length, delete: [], why };
  const ranked = active
    .map((pod) => ({ pod, ranks: DELETION_RANKS.map((rank) => rank(pod)) }))
    .sort((a, b) => a.ranks.map((rank, i) => rank - (b.ranks[i] ?? 0)).find(Boolean) ?? 0);
  return {
    create: 0,
    delete: ranked.slice(0, active.length - replicas).map(({ pod }) => pod),
    why,
  };
}

/** A ReplicaSet or ReplicationController of the manifest. */
export class ReplicaSetController extends Controller {
  readonly desired: number;

  constructor(cluster: Cluster, template: TemplatePlan, spec: ReplicaSetSpec) {
    super(cluster, template);
    this.desired = spec.replicas;
  }

  protected sync(): void {
    const { create, why } = decideReplicas(this.reference, this.desired, this.pods);
    for (let i = 0; i < create; i++)
      this.createPod({ name: this.generateName(this.workload.name), why });
  }
}
