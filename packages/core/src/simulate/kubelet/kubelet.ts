import { isTerminal, type PodStatus } from "../../kubernetes/pod-status.ts";
import type { Task, Timer } from "../clock.ts";
import type { PodObject } from "../control-plane/pod-object.ts";
import { LATENCIES } from "../latencies.ts";
import type { PodContext } from "../pod-context.ts";
import { ContainerStarter } from "./container-starter.ts";
import { closeStatus } from "./container-status.ts";
import { killContainer, killPod } from "./kill.ts";
import { decidePodActions, type PodActions, type ProbeKill } from "./pod-actions.ts";
import { type PodUpdate, PodWorker, type SyncOutcome } from "./pod-worker.ts";
import { ProbeManager } from "./probe-manager.ts";
import type { ProbeResult, ProbeWorker } from "./probe-worker.ts";
import { Runtime, type RuntimeSnapshot } from "./runtime.ts";
import { DEADLINE_EVENT, StatusManager } from "./status-manager.ts";

/** The kubelet's handling of one pod. Each sync first publishes the status, and only then acts. */
export class Kubelet {
  readonly runtime: Runtime;
  readonly probes: ProbeManager;
  readonly starter: ContainerStarter;
  readonly worker: PodWorker;

  readonly #context: PodContext;
  readonly #api: PodObject;
  readonly #statuses: StatusManager;
  #deadline: Timer | undefined;
  #isPastDeadline = false;
  #statusBeforeStop: PodStatus | undefined;

  constructor(context: PodContext, api: PodObject) {
    this.#context = context;
    this.#api = api;
    const wakeProbes = (container: string) => this.probes.wake(container);
    this.runtime = new Runtime(context, {
      onChange: wakeProbes,
      onRelist: () => this.worker.requestSync(),
    });
    this.#statuses = new StatusManager(context, api, wakeProbes);
    this.starter = new ContainerStarter(context, this.runtime);
    this.worker = new PodWorker(context, this.runtime, (update) => this.#sync(update));
    this.probes = new ProbeManager(context, {
      runtime: this.runtime,
      hasPodEnded: () => isTerminal(this.#statuses.status.phase),
      isPodStopping: () => this.worker.stage !== "running",
      statusOf: (container) => this.#statuses.statusOf(container),
      onResult: (worker, containerID, result) => this.#onProbeResult(worker, containerID, result),
    });
  }

  /** The pod has been bound to this node. */
  addPod(): void {
    const seconds = this.#context.pod.spec.activeDeadlineSeconds ?? Infinity;
    this.#deadline = this.#context.clock.after(seconds * 1000, () => this.worker.requestSync());
    this.worker.requestSync();
  }

  #onProbeResult({ kind }: ProbeWorker, containerID: string, result: ProbeResult): void {
    const passed = result === "success";
    if (kind === "readiness") this.#statuses.setProbed(containerID, { ready: passed });
    if (kind === "startup") this.#statuses.setProbed(containerID, { started: passed });
    if (kind !== "liveness" || !passed) this.worker.requestSync();
  }

  *#sync(update: PodUpdate): Task<SyncOutcome> {
    if (update.stage === "running") return yield* this.#syncPod(update);
    if (update.stage === "terminating") return yield* this.#syncTerminatingPod(update);

    this.#publishStatus(update, this.runtime.cache, true);
    const { status } = this.#statuses;
    this.#statuses.set(closeStatus(this.#context.pod, status, this.#statusBeforeStop ?? status));
    this.#deadline?.cancel();
    this.#api.kubeletFinished();
    return { nextStage: "finished" };
  }

  *#syncPod(update: PodUpdate): Task<SyncOutcome> {
    const snapshot = this.runtime.cache;
    this.#publishStatus(update, snapshot, false);
    if (isTerminal(this.#statuses.status.phase)) return { nextStage: "terminating" };

    if (snapshot.sandbox === "none") {
      yield LATENCIES.volumes;
      // This wait is the only part of a sync that a deletion cuts short.
      if (this.worker.stage !== "running") return { requeueAt: Infinity };
    }
    this.probes.addWorkers();
    const retryAt = yield* this.#apply(
      decidePodActions(this.#context.pod, snapshot, this.probes),
      snapshot,
    );
    return { requeueAt: this.#requeueAt(retryAt) };
  }

  /** Carries the actions out one after another. If a start fails, gives the time to try again. */
  *#apply(actions: PodActions, snapshot: RuntimeSnapshot): Task<number | undefined> {
    const context = this.#context;
    if (actions.killPod) {
      const grace = context.pod.spec.terminationGracePeriodSeconds;
      yield* killPod(
        context,
        this.runtime,
        snapshot,
        grace,
        (process) => actions.kill.find((kill) => kill.process === process)?.probe ?? "finished",
      );
      return undefined;
    }
    for (const kill of actions.kill) yield* this.#killForProbe(kill);
    if (actions.createSandbox) yield* this.runtime.startSandbox();

    let retryAt: number | undefined;
    for (const container of actions.start) {
      const shown = this.starter.failures.get(container.name);
      const failure = yield* this.starter.start(container, snapshot);
      if (!failure) continue;
      // It takes another sync to publish a new reason.
      const dueAt = failure.reason === shown?.reason ? failure.retryAt : context.clock.now;
      retryAt = Math.min(retryAt ?? Infinity, dueAt);
    }
    return retryAt;
  }

  #killForProbe({ process, probe }: ProbeKill): Task {
    const { name, role, spec } = process.container;
    const podSpec = this.#context.pod.spec;
    const restart = podSpec.restartPolicy === "Never" ? "" : ", will be restarted";
    return killContainer(this.#context, this.runtime, {
      process,
      cause: probe,
      graceSeconds:
        spec[`${probe}Probe`]?.terminationGracePeriodSeconds ??
        podSpec.terminationGracePeriodSeconds,
      message:
        role === "sidecar"
          ? `Init container ${name} failed ${probe} probe`
          : `Container ${name} failed ${probe} probe${restart}`,
    });
  }

  /**
   * The requeue timer, less the syncs that would change nothing. A sync matters if it can retry a
   * start, or if the readiness probe that it triggers can pass.
   */
  #requeueAt(retryAt: number | undefined): number {
    const intervalMs =
      retryAt === undefined ? LATENCIES.requeueAfterSuccess : LATENCIES.requeueAfterError;
    const passesAt = this.#awaitedReadinessProbes().map((worker) => worker.passesFrom());
    const usefulFrom = Math.min(retryAt ?? Infinity, ...passesAt);
    const nextAt = this.#context.clock.now + intervalMs;
    // After a few jittered intervals the timer's phase is random: typically it is half of one late.
    return usefulFrom <= nextAt ? nextAt : usefulFrom + intervalMs / 2;
  }

  *#syncTerminatingPod(update: PodUpdate): Task<SyncOutcome> {
    const { pod } = this.#context;
    const snapshot = this.runtime.cache;
    this.#publishStatus(update, snapshot, false);
    this.#statusBeforeStop = this.#statuses.status;
    this.probes.stop(({ kind, container }) => kind !== "readiness" && container.role === "app");

    const grace = update.deletionGraceSeconds ?? pod.spec.terminationGracePeriodSeconds;
    const kubeletsOwnCause = this.#isPastDeadline ? "deadline" : "finished";
    const cause = update.deletionGraceSeconds === undefined ? kubeletsOwnCause : "delete";
    // No status is worked out during the kill: a container that has exited still shows as running.
    yield* killPod(this.#context, this.runtime, snapshot, grace, () => cause);

    this.probes.stop(() => true);
    this.#publishStatus(update, this.runtime.inspect(), true);
    return { nextStage: "terminated" };
  }

  #publishStatus(update: PodUpdate, snapshot: RuntimeSnapshot, isStopped: boolean): void {
    const { pod, clock } = this.#context;
    // The timer stands for the next one-second check; any earlier sync sees the deadline too.
    const deadlineAt = (this.#deadline?.at ?? Infinity) - LATENCIES.startedAtTruncation;
    if (!this.#isPastDeadline && clock.now >= deadlineAt) {
      this.#isPastDeadline = true;
      const why = `activeDeadlineSeconds (${pod.spec.activeDeadlineSeconds}) has passed, counted from when the kubelet took the pod.`;
      this.#context.record({ kind: "deadline", why });
      this.#context.event({ ...DEADLINE_EVENT, why });
    }
    this.#statuses.generate({
      pod,
      snapshot,
      failures: this.starter.failures,
      probes: this.probes,
      isDeleted: update.deletionGraceSeconds !== undefined,
      isPastDeadline: this.#isPastDeadline,
      isStopped,
    });
    if (isTerminal(this.#statuses.status.phase)) {
      for (const { name } of pod.containers) this.probes.wake(name);
    }
    for (const worker of this.#awaitedReadinessProbes()) worker.trigger();
  }

  #awaitedReadinessProbes(): ProbeWorker[] {
    return this.#context.pod.containers.flatMap((container) => {
      const status = this.#statuses.statusOf(container.name);
      const worker =
        status?.started && !status.ready && this.probes.workerOf(container, "readiness");
      return worker ? [worker] : [];
    });
  }
}
