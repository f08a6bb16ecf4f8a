// Proposals that several rules make.

import type { Edit } from "../../kubernetes/edit.ts";
import type { FieldPath } from "../../kubernetes/field-path.ts";
import { onByDefaultFrom, pathFrom } from "../../kubernetes/lost-field.ts";
import { DEFAULT_GRACE_SECONDS } from "../../kubernetes/objects.ts";
import type { GateName } from "../../kubernetes/versions/feature-gates.ts";
import { nextTick } from "../../simulate/clock.ts";
import type { ContainerPlan } from "../../simulate/process/container-plan.ts";
import { AMPLE_GRACE_SECONDS, measureStop } from "../../simulate/trials/stop-trial.ts";
import { statedDrain } from "../needs.ts";
import type { PodCase } from "../pod-case.ts";
import type { Proposal } from "../rule.ts";

export const GRACE = "terminationGracePeriodSeconds";
const SPARE_SECONDS = 5;

export const set = (path: FieldPath, value: unknown): Edit => ({ op: "set", path, value });

export const roundUp = (seconds: number, step: number): number =>
  nextTick(0, step, Math.round(seconds));

/** The version may be only our default, and on an older one the fix would do harm. */
export const clusterHas = (gate: GateName): string =>
  `the cluster has ${gate} on, as by default from ${onByDefaultFrom(gate)}`;

export const graceOf = (path: FieldPath, seconds: number): Proposal => ({
  summary: `Set ${GRACE} to ${seconds}.`,
  edits: [set(path, seconds)],
});

/** A grace period that the whole stop fits in, found by letting it take as long as it needs. */
export function longerGrace(pod: PodCase, written = pod.spec[GRACE]): Proposal {
  const grace = written || DEFAULT_GRACE_SECONDS;
  const stop = measureStop(pod.bench, pod.template, { graceSeconds: AMPLE_GRACE_SECONDS });
  const unstated: string[] = [];
  const ends = pod.template.containers.flatMap((container) => {
    const { exitedAfter = Infinity } = stop.get(container.name) ?? {};
    if (exitedAfter >= AMPLE_GRACE_SECONDS) return [];
    // The author of a hook thought that the whole period would follow it.
    const isOwedAll = statedDrain(container) === undefined && container.spec.lifecycle?.preStop;
    if (isOwedAll) unstated.push(`${container.name} needs at most ${grace} s after SIGTERM`);
    return [exitedAfter + (isOwedAll ? grace : SPARE_SECONDS)];
  });
  const seconds = Math.max(grace, pod.spec[GRACE], roundUp(Math.max(0, ...ends), 5));
  if (seconds === written)
    return { summary: "No grace period is enough: make the stop end by itself." };
  return {
    ...graceOf(pod.pathOf(GRACE), seconds),
    assumptions: [...unstated, "the node stays up for that long"],
  };
}

/** Makes a container a native sidecar, at this place among the init containers. `otherwise` is for a version without. */
export function asSidecar(
  pod: PodCase,
  { name, path, role }: ContainerPlan,
  index: number,
  otherwise: string,
): Proposal {
  const { gates, version } = pod.bench.release;
  if (!gates.SidecarContainers)
    return {
      summary: `${otherwise} Kubernetes ${version} has no native sidecars, which would do this for you.`,
    };
  const to = pod.pathOf("initContainers", index);
  const before = pod.template.initContainers[index]?.name;
  const isMoved = before !== name;
  const where = before ? `before ${before}` : "to initContainers";
  return {
    summary: `${isMoved ? `Move ${name} ${where}` : `Make ${name} a sidecar`}${role === "sidecar" ? "" : ", with restartPolicy: Always"}.`,
    edits: [
      ...(isMoved ? [{ op: "move", from: path, path: to } as const] : []),
      ...(role === "sidecar" ? [] : [set([...to, "restartPolicy"], "Always")]),
    ],
    assumptions: [
      isMoved
        ? `${name} needs nothing from the containers that now start after it`
        : `${name} is meant to run beside the app`,
      ...(role === "sidecar" ? [] : [clusterHas("SidecarContainers")]),
    ],
  };
}

/** For a field that is misspelt or at the wrong level. */
export function moveToMeant(from: FieldPath, path: FieldPath): Proposal {
  const isRenamed = pathFrom(from, path) === path.at(-1);
  return {
    summary: `${isRenamed ? "Rename" : "Move"} ${from.at(-1)} to ${pathFrom(from, path)}.`,
    edits: [{ op: "move", from, path }],
    assumptions: ["the field is meant to take effect"],
  };
}
