import { hasCondition } from "../../kubernetes/pod-status.ts";
import type { Task } from "../clock.ts";
import { LATENCIES } from "../latencies.ts";
import type { Process } from "../process/process.ts";
import { killContainer, stopPod } from "./kill.ts";
import type { Kubelet } from "./kubelet.ts";
import { decidePodActions, type PodActions, type ProbeKill } from "./pod-actions.ts";
import type { SyncOutcome } from "./pod-worker.ts";
import { planRequeue } from "./requeue.ts";
import { policyOf } from "./restart-policy.ts";
import { type RuntimeSnapshot, runningIn } from "./runtime.ts";
import type { StartFailure } from "./start-failure.ts";

/** What a sync of a live pod does once it has published the status. Models `SyncPod`. */
export function* syncPod(kubelet: Kubelet, snapshot: RuntimeSnapshot): Task<SyncOutcome> {
  const { context, probes, worker, runtime, starter } = kubelet;
  if (snapshot.sandbox === "none") {
    yield LATENCIES.volumes;
    // This wait is the only part of a sync that a deletion cuts short.
    if (worker.stage !== "running") return { requeue: planRequeue(context, [], Infinity) };
  }
  probes.addWorkers();

  const shown = new Set([...starter.failures].map(([name, { reason }]) => `${name} ${reason}`));
  let failures = new Map<string, StartFailure>();
  if (hasCondition(kubelet.statuses.status, "AllContainersRestarting")) {
    yield* removeAllContainers(kubelet, snapshot);
  } else failures = yield* apply(kubelet, decidePodActions(context, snapshot, probes), snapshot);
  if (failures.size === 0 && context.release.gates.PLEGOnDemandRelist) runtime.relistOnDemand();

  // A sync matters if it can retry a start, publish a new reason, or trigger a probe that passes.
  const retriesAt = [...failures].map(([name, { reason, retryAt }]) =>
    shown.has(`${name} ${reason}`) ? retryAt : context.clock.now,
  );
  const passesAt = probes.triggerable().map((probe) => probe.passesFrom());
  const usefulFrom = Math.min(...retriesAt, ...passesAt);
  return { requeue: planRequeue(context, [...failures.values()], usefulFrom) };
}

/** Carries the actions out one after another, and gives the starts that failed. */
function* apply(
  kubelet: Kubelet,
  actions: PodActions,
  snapshot: RuntimeSnapshot,
): Task<Map<string, StartFailure>> {
  const { context, runtime, starter } = kubelet;
  const failures = new Map<string, StartFailure>();
  if (actions.killPod) {
    const grace = { budgetSeconds: context.pod.spec.terminationGracePeriodSeconds };
    const causeFor = (process: Process) =>
      actions.kill.find((kill) => kill.process === process)?.probe ?? "finished";
    yield* stopPod(context, runtime, snapshot, { grace }, causeFor);
    return failures;
  }
  for (const kill of actions.kill) yield* killForProbe(kubelet, kill);
  if (actions.createSandbox) yield* createSandbox(kubelet, snapshot);
  for (const container of actions.start) {
    const failure = yield* starter.start(container, snapshot);
    if (failure) failures.set(container.name, failure);
  }
  return failures;
}

function* createSandbox(kubelet: Kubelet, snapshot: RuntimeSnapshot): Task {
  const { context, runtime, statuses } = kubelet;
  if (snapshot.sandbox === "stopped") {
    context.event({
      type: "Normal",
      reason: "SandboxChanged",
      message: "Pod sandbox changed, it will be killed and re-created.",
      why: "The pod was stopped, but a restart rule matches an exit, so it begins again in a new sandbox.",
    });
    runtime.remove(context.pod.initContainers, "the pod has a new sandbox");
  }
  yield* runtime.startSandbox();
  if (context.release.kubelet.reportsSandboxAtOnce) statuses.setSandboxReady();
}

function killForProbe({ context, runtime }: Kubelet, { process, probe }: ProbeKill): Task {
  const { name, role, spec } = process.container;
  const podSpec = context.pod.spec;
  const restart = policyOf(podSpec, process.container) === "Never" ? "" : ", will be restarted";
  const budgetSeconds =
    spec[`${probe}Probe`]?.terminationGracePeriodSeconds ?? podSpec.terminationGracePeriodSeconds;
  return killContainer(context, runtime, {
    process,
    cause: probe,
    grace: { budgetSeconds },
    message:
      role === "sidecar"
        ? `Init container ${name} failed ${probe} probe`
        : `Container ${name} failed ${probe} probe${restart}`,
  });
}

/** The first half of `RestartAllContainers`. The next sync finds an empty sandbox, and fills it. */
function* removeAllContainers(kubelet: Kubelet, snapshot: RuntimeSnapshot): Task {
  const { context, runtime, starter } = kubelet;
  const { pod } = context;
  for (const container of [...pod.appContainers, ...pod.initContainers]) {
    const process = runningIn(snapshot, container);
    if (!process) continue;
    yield* killContainer(context, runtime, {
      process,
      cause: "restartAll",
      grace: { budgetSeconds: 0 },
      quirk: "RestartAllContainers stops one container at a time, with no preStop and no grace",
      message: "killing",
    });
  }
  runtime.remove(pod.containers, "a restart rule restarts all containers, with no back-off");
  starter.failures.clear();
}
