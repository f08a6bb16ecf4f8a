/** How long the machinery takes, in milliseconds: the typical values of the recordings. */
export const LATENCIES = {
  scheduling: 50,
  /** From a change in the API server to the kubelet seeing it. */
  watch: 30,
  volumes: 300,
  sandboxStart: 150,
  sandboxStop: 200,
  containerStart: 80,
  /** From the exit of a process to the kubelet's stop call returning. */
  containerStop: 50,
  /** Starting a command inside a container. */
  exec: 40,
  /** Asking the registry about an image that the node already has. Not recorded. */
  registryCheck: 500,
  relistPeriod: 1000,
  /** A real relist falls anywhere in the second; here, halfway after the first start. */
  relistPhase: 100,
  /** Start times are stored without their fraction, so pods and containers seem older. */
  startedAtTruncation: 500,
  /** A pass every 2 s, over a list of containers that can itself be 2 s old. */
  housekeeping: 1200,
  /** Up to 10 s for the status manager's next pass, once housekeeping has cleaned up. */
  removalByHousekeeping: 6000,
  /** 60 to 90 s. */
  requeueAfterSuccess: 75_000,
  /** 10 to 15 s, and then the next one-second tick. */
  requeueAfterError: 13_000,
  /** The longest requeue, before its jitter. */
  resyncInterval: 60_000,
  /** A factor of 1 to 1.5. */
  requeueJitter: 1.25,
  /** Requeues that are due are collected once a second. */
  requeueTick: 500,
  /** The part of its period that a probe waits at first, where that is random. */
  probeJitter: 0.5,

  /** From a change in the API server to a controller acting on it. */
  controller: 20,
  /** Between two tries of `kubectl drain` at an eviction. */
  drainRetry: 5000,
  /** A node's last heartbeat is up to 10 s old when it falls silent, and is checked every 5 s. */
  silenceNoticedEarly: 2500,
  /** The pod garbage collector runs every 20 s, and quarantines a missing node for 40 s. */
  orphanCollection: 60_000,
  /** From the kubelet releasing its shutdown lock to the machine being off. Not recorded. */
  powerOff: 5000,
  /** For the kubelet to refuse a pod, and say so. */
  refusal: 100,
} as const;
