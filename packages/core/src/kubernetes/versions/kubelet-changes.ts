import { change } from "./versions.ts";

// biome-ignore format: a table, with one row to a line
const STOPPING = {
  workerOwnsTermination: change("The pod's worker does all its stopping, and has a deleted pod removed at once; else housekeeping does part of it", false, { "1.22": true }),
  overrideFollowsPreStop: change("A pod worker's or an eviction's grace period begins after preStop, in full and with no 2 s minimum", true, { "1.28": false }),
  zeroGraceIsUnset: change("A grace period of 0 in a delete or an eviction reads as unset, so the pod's own applies", false, { "1.22": true, "1.31": false }),
  ordersSidecars: change("Sidecars are signalled after the app containers, last to first", false, { "1.29": true }),
  stopsProbesBeforeKill: change("Liveness and startup probes end when a pod begins to stop", false, { "1.24": true }),
};

// biome-ignore format: a table, with one row to a line
const STATUS = {
  failureReplacesStatus: change("A deadline, an eviction or a shutdown wipes the pod's readiness and conditions at once", true, { "1.22": false }),
  updatesFailedPod: change("A pod that is shown as failed still has its containers' exits reported", false, { "1.21": true }),
  withholdsTerminalPhase: change("`Failed` and `Succeeded` are shown only when all containers have stopped", false, { "1.23": true }),
  endsStoppedPod: change("A stopped pod is `Succeeded` or `Failed` by its exit codes, whatever stopped it", false, { "1.27": true }),
  closesWaitingContainers: change("A stopped pod's waiting containers become `ContainerStatusUnknown`", false, { "1.22": true }),
  failedPodIsUnready: change("A failed pod's `Ready` is false with the reason `PodFailed`", false, { "1.24": true }),
  marksOwnDisruptions: change("A shutdown or an eviction by the kubelet adds `DisruptionTarget`", false, { "1.26": true }),
};

// biome-ignore format: a table, with one row to a line
const WORDING = {
  createdMessage: change("The `Created` event", "Created container <container>", { "1.32": "Created container: <container>", "1.35": "Container created" }),
  startedMessage: change("The `Started` event", "Started container <container>", { "1.35": "Container started" }),
};

export const KUBELET_CHANGES = { ...STOPPING, ...STATUS, ...WORDING };
