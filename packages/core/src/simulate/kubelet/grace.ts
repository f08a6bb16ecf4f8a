import type { PodSpec } from "../../kubernetes/objects.ts";
import type { Release } from "../../kubernetes/versions/release.ts";

export const MINIMUM_GRACE_SECONDS = 2;

/** The time that one container is given to stop. */
export interface Grace {
  /** preStop and a sidecar's wait spend from this; the rest, or the minimum, follows the signal. */
  budgetSeconds: number;
  /** If set, exactly this follows the signal, whatever was spent. */
  afterSignalSeconds?: number;
}

/** What has been asked of the kubelet so far. */
export interface GraceRequests {
  deletionGraceSeconds?: number | undefined;
  /** The pod worker's own, which overrides the deletion's and the spec's. */
  overrideSeconds?: number | undefined;
}

/** The worker's override after one more request. Models `calculateEffectiveGracePeriod`. */
export function nextOverride(
  { kubelet }: Release,
  spec: PodSpec,
  earlierSeconds: number | undefined,
  askedSeconds: number,
): number {
  const shortest = Math.min(earlierSeconds ?? Infinity, askedSeconds);
  if (!kubelet.workerOwnsTermination) return shortest;
  const isUnset = shortest === 0 && kubelet.zeroGraceIsUnset;
  return Math.max(1, isUnset ? spec.terminationGracePeriodSeconds : shortest);
}

/** The grace of each container when the whole pod is stopped. */
export function podGrace({ kubelet }: Release, spec: PodSpec, requests: GraceRequests): Grace {
  const { deletionGraceSeconds, overrideSeconds } = requests;
  const budgetSeconds = deletionGraceSeconds ?? spec.terminationGracePeriodSeconds;
  if (overrideSeconds === undefined) return { budgetSeconds };
  return kubelet.overrideFollowsPreStop
    ? { budgetSeconds, afterSignalSeconds: overrideSeconds }
    : { budgetSeconds: overrideSeconds };
}

export const secondsAfterSignal = (grace: Grace, secondsLeft: number): number =>
  grace.afterSignalSeconds ?? Math.max(secondsLeft, MINIMUM_GRACE_SECONDS);

/** Ends the sentence "app gets SIGTERM, …". */
export function explainGrace(grace: Grace, secondsLeft: number, version: string): string {
  const { budgetSeconds, afterSignalSeconds } = grace;
  if (afterSignalSeconds !== undefined) {
    return secondsLeft < budgetSeconds
      ? `with a full ${afterSignalSeconds} s to exit, as ${version} does not count the time that preStop took`
      : `with ${afterSignalSeconds} s to exit`;
  }
  if (secondsLeft < MINIMUM_GRACE_SECONDS) {
    return `with only the ${MINIMUM_GRACE_SECONDS} s minimum to exit (${secondsLeft} s of ${budgetSeconds} s were left)`;
  }
  return secondsLeft === budgetSeconds
    ? `with ${budgetSeconds} s to exit`
    : `with ${secondsLeft} s of the ${budgetSeconds} s left to exit`;
}
