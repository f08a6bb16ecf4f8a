export const CLUSTER_LATENCIES = {
  /** From a change in the API server to a controller acting on it. */
  controller: 20,
  /** Between two tries of `kubectl drain` at an eviction. */
  drainRetry: 5000,
  /** A node's last heartbeat is up to 10 s old when it falls silent, and is checked every 5 s. */
  silenceNoticedEarly: 2500,
  /** From a node turning not ready to its NoExecute taint. */
  taint: 5000,
  /** The pod garbage collector runs every 20 s, and quarantines a missing node for 40 s. */
  orphanCollection: 60_000,
  /** From the kubelet releasing its shutdown lock to the machine being off. Not recorded. */
  powerOff: 5000,
  /** For the kubelet to refuse a pod, and say so. */
  refusal: 1000,
} as const;
