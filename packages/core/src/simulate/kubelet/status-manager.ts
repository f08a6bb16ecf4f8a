import {
  allContainerStatuses,
  type ContainerStatus,
  isTerminal,
  type PodStatus,
} from "../../kubernetes/pod-status.ts";
import type { PodObject } from "../control-plane/pod-object.ts";
import type { PodContext } from "../pod-context.ts";
import { POD_IP } from "../pod-plan.ts";
import { podConditions, readinessConditions } from "./conditions.ts";
import { containerStatus, type StatusInputs } from "./container-status.ts";
import { podPhase } from "./phase.ts";

const DEADLINE_EXCEEDED = {
  phase: "Failed",
  reason: "DeadlineExceeded",
  message: "Pod was active on the node longer than the specified deadline",
} as const;

export const DEADLINE_EVENT = {
  reason: DEADLINE_EXCEEDED.reason,
  message: DEADLINE_EXCEEDED.message,
};

/** Keeps the kubelet's own view of a pod's status, which probes read, and sends it to the API. */
export class StatusManager {
  #status: PodStatus;
  #byName = new Map<string, ContainerStatus>();
  #mayHaveRunningContainers = true;
  readonly #context: PodContext;
  readonly #api: PodObject;
  readonly #onContainerChange: (container: string) => void;

  constructor(context: PodContext, api: PodObject, onContainerChange: (container: string) => void) {
    this.#context = context;
    this.#api = api;
    this.#status = api.status;
    this.#onContainerChange = onContainerChange;
  }

  get status(): PodStatus {
    return this.#status;
  }

  statusOf(container: string): ContainerStatus | undefined {
    return this.#byName.get(container);
  }

  /** Works the status out afresh. Models `generateAPIPodStatus`. */
  generate(inputs: StatusInputs & { isStopped: boolean; isPastDeadline: boolean }): void {
    const { pod, snapshot, isStopped, isPastDeadline } = inputs;
    const statuses = {
      initContainerStatuses: pod.initContainers.map((init) => containerStatus(init, inputs)),
      containerStatuses: pod.appContainers
        .map((app) => containerStatus(app, inputs))
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
    };
    const phase = podPhase(pod, statuses, isStopped);
    const facts = {
      ...statuses,
      phase: isTerminal(this.#status.phase) && !isTerminal(phase) ? this.#status.phase : phase,
      ...(snapshot.sandbox !== "none" && { podIP: POD_IP }),
      ...(isPastDeadline && DEADLINE_EXCEEDED),
    };
    this.#mayHaveRunningContainers = !isStopped;
    this.set({ ...facts, conditions: podConditions(pod, facts, snapshot.sandbox === "ready") });
  }

  /** A probe's result reaches the status at once, even while the pod's worker is blocked. */
  setProbed(containerID: string, change: { ready: boolean } | { started: boolean }): void {
    const apply = (statuses: ContainerStatus[]) =>
      statuses.map((each) => (each.containerID === containerID ? { ...each, ...change } : each));
    const status = {
      ...this.#status,
      initContainerStatuses: apply(this.#status.initContainerStatuses),
      containerStatuses: apply(this.#status.containerStatuses),
    };
    const fresh = readinessConditions(this.#context.pod, status);
    const conditions = status.conditions.map(
      (old) => fresh.find(({ type }) => type === old.type) ?? old,
    );
    this.set({ ...status, conditions });
  }

  set(status: PodStatus): void {
    this.#context.budget.spend("steps", this.#context.pod.containers.length);
    const before = this.#byName;
    this.#status = status;
    this.#byName = new Map(allContainerStatuses(status).map((each) => [each.name, each]));
    for (const [name, now] of this.#byName) {
      if (probeView(now) !== probeView(before.get(name))) this.#onContainerChange(name);
    }

    // A terminal phase is withheld while containers may run, and never changes once it is shown.
    const { phase, reason, message } = this.#api.status;
    const keepsPhase =
      isTerminal(phase) || (isTerminal(status.phase) && this.#mayHaveRunningContainers);
    this.#api.updateStatus(keepsPhase ? { ...status, phase, reason, message } : status);
  }
}

const probeView = (status: ContainerStatus | undefined) =>
  `${status?.containerID} ${!status?.state.running} ${status?.started}`;
