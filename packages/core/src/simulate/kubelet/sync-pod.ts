import type { Task } from "../clock.ts";
import { LATENCIES } from "../latencies.ts";
import type { Process } from "../process/process.ts";
import { killContainer, stopPod } from "./kill.ts";
import type { KubeletParts } from "./kubelet-parts.ts";
import { decidePodActions, type PodActions, type ProbeKill } from "./pod-actions.ts";
import type { SyncOutcome } from "./pod-worker.ts";
import type { RuntimeSnapshot } from "./runtime.ts";

/** What a sync of a live pod does once it has published the status. Models `SyncPod`. */
export function* syncPod(kubelet: KubeletParts, snapshot: RuntimeSnapshot): Task<SyncOutcome> {
  const { context, probes, worker } = kubelet;
  if (snapshot.sandbox === "none") {
    yield LATENCIES.volumes;
    // This wait is the only part of a sync that a deletion cuts short.
    if (worker.stage !== "running") return { requeueAt: Infinity };
  }
  probes.addWorkers();
  const retryAt = yield* apply(kubelet, decidePodActions(context.pod, snapshot, probes), snapshot);
  return { requeueAt: requeueAt(kubelet, retryAt) };
}

/** Carries the actions out one after another. If a start fails, gives the time to try again. */
function* apply(
  kubelet: KubeletParts,
  actions: PodActions,
  snapshot: RuntimeSnapshot,
): Task<number | undefined> {
  const { context, runtime, starter } = kubelet;
  if (actions.killPod) {
    const grace = { budgetSeconds: context.pod.spec.terminationGracePeriodSeconds };
    const causeFor = (process: Process) =>
      actions.kill.find((kill) => kill.process === process)?.probe ?? "finished";
    yield* stopPod(context, runtime, snapshot, { grace }, causeFor);
    return undefined;
  }
  for (const kill of actions.kill) yield* killForProbe(kubelet, kill);
  if (actions.createSandbox) yield* runtime.startSandbox();

  let retryAt: number | undefined;
  for (const container of actions.start) {
    const shown = starter.failures.get(container.name);
    const failure = yield* starter.start(container, snapshot);
    if (!failure) continue;
    // It takes another sync to publish a new reason.
    const dueAt = failure.reason === shown?.reason ? failure.retryAt : context.clock.now;
    retryAt = Math.min(retryAt ?? Infinity, dueAt);
  }
  return retryAt;
}

function killForProbe({ context, runtime }: KubeletParts, { process, probe }: ProbeKill): Task {
  const { name, role, spec } = process.container;
  const podSpec = context.pod.spec;
  const restart = podSpec.restartPolicy === "Never" ? "" : ", will be restarted";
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

/**
 * The requeue timer, less the syncs that would change nothing. A sync matters if it can retry a
 * start, or if the readiness probe that it triggers can pass.
 */
function requeueAt({ context, probes }: KubeletParts, retryAt: number | undefined): number {
  const intervalMs =
    retryAt === undefined ? LATENCIES.requeueAfterSuccess : LATENCIES.requeueAfterError;
  const passesAt = probes.awaitedReadiness().map((worker) => worker.passesFrom());
  const usefulFrom = Math.min(retryAt ?? Infinity, ...passesAt);
  const nextAt = context.clock.now + intervalMs;
  // After a few jittered intervals the timer's phase is random: typically it is half of one late.
  return usefulFrom <= nextAt ? nextAt : usefulFrom + intervalMs / 2;
}
