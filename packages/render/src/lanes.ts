import type { TimelineEntry } from "@podlife/core/simulate";
import { isTerminal } from "./phase.ts";

export type ContainerLook =
  "absent" | "running" | "silent" | "hook" | "stopping" | "waiting" | "failed";

/** A lane shows `value` from `t` until its next change. */
export interface Change<Value> {
  t: number;
  value: Value;
}

/** What a container's process is doing. `failed` marks a bad exit, and has no length. */
export function containerLane(entries: readonly TimelineEntry[]): Change<ContainerLook>[] {
  const changes: Change<ContainerLook>[] = [];
  const fresh = {
    isUp: false,
    isListening: false,
    isHealthy: true,
    isInHook: false,
    isStopping: false,
    isWaiting: false,
  };
  let now = fresh;

  for (const entry of entries) {
    if (entry.kind === "start") now = { ...fresh, isUp: true, isListening: !entry.warmingUp };
    else if (entry.kind === "process" && entry.state === "listening")
      now = { ...now, isListening: true };
    else if (entry.kind === "process") now = { ...now, isHealthy: entry.state === "recovered" };
    else if (entry.kind === "hook") now = { ...now, isInHook: entry.state === "started" };
    else if (entry.kind === "sigterm") now = { ...now, isStopping: true };
    else if (entry.kind === "nodeDown") now = fresh;
    else if (entry.kind === "waiting") now = { ...fresh, isWaiting: true };
    else if (entry.kind === "exit") {
      now = fresh;
      if (entry.exitCode !== 0) changes.push({ t: entry.t, value: "failed" });
    } else continue;

    let value: ContainerLook = now.isListening && now.isHealthy ? "running" : "silent";
    if (now.isInHook) value = "hook";
    if (now.isStopping) value = "stopping";
    if (!now.isUp) value = now.isWaiting ? "waiting" : "absent";
    changes.push({ t: entry.t, value });
  }
  return changes;
}

/** The STATUS column; empty once the pod is gone. */
export const statusLane = (entries: readonly TimelineEntry[]): Change<string>[] =>
  entries.flatMap((entry) => {
    if (entry.kind === "status") return [{ t: entry.t, value: entry.status }];
    return entry.kind === "removed" ? [{ t: entry.t, value: "" }] : [];
  });

export const readyLane = (entries: readonly TimelineEntry[]): Change<boolean>[] =>
  entries.flatMap((entry) => {
    if (entry.kind === "removed") return [{ t: entry.t, value: false }];
    const isReady = entry.kind === "condition" && entry.type === "Ready";
    return isReady ? [{ t: entry.t, value: entry.status === "True" }] : [];
  });

export type PodLook = "absent" | "unready" | "ready" | "stopping" | "lost" | "failed";

/** A whole pod in one lane. `failed` marks a bad exit, and has no length. */
export function podLane(entries: readonly TimelineEntry[]): Change<PodLook>[] {
  const changes: Change<PodLook>[] = [];
  let [isReady, isStopping, isLost, isOver] = [false, false, false, false];
  for (const entry of entries) {
    if (entry.kind === "condition" && entry.type === "Ready") isReady = entry.status === "True";
    else if (entry.kind === "action") isStopping = true;
    else if (entry.kind === "nodeDown") isLost = true;
    else if (entry.kind === "status") isOver = isTerminal(entry.phase);
    else if (entry.kind === "removed") isOver = true;
    else if (entry.kind === "exit" && entry.exitCode !== 0)
      changes.push({ t: entry.t, value: "failed" });
    else continue;

    let value: PodLook = isReady ? "ready" : "unready";
    if (isStopping) value = "stopping";
    if (isLost) value = "lost";
    changes.push({ t: entry.t, value: isOver ? "absent" : value });
  }
  return changes;
}
