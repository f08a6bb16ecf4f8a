// Probes and hooks side by side, for the rules about a handler that cannot work.

import type { FieldPath } from "../kubernetes/field-path.ts";
import {
  HOOK_KINDS,
  type Hook,
  type HookKind,
  PROBE_KINDS,
  type Probe,
  type ProbeKind,
} from "../kubernetes/objects.ts";
import type { ContainerPlan } from "../simulate/process/container-plan.ts";
import { findListener, type Listener } from "../simulate/process/port.ts";
import type { TimelineEntry } from "../simulate/result.ts";
import {
  ALONE,
  NO_PROBES,
  timelineOf,
  UNHINDERED,
  UNHINDERED_BY,
  varied,
} from "../simulate/trials/trial.ts";
import type { PodCase } from "./pod-case.ts";

export type Handler = { path: FieldPath; title: string } & (
  | { kind: ProbeKind; probe: Probe; hook?: undefined }
  | { kind: HookKind; hook: Hook; probe?: undefined }
);

export const handlersOf = ({ spec, path }: ContainerPlan): Handler[] => [
  ...PROBE_KINDS.flatMap((kind) => {
    const probe = spec[`${kind}Probe`];
    return probe ? [{ kind, probe, path: [...path, `${kind}Probe`], title: `${kind} probe` }] : [];
  }),
  ...HOOK_KINDS.flatMap((kind) => {
    const hook = spec.lifecycle?.[kind];
    return hook ? [{ kind, hook, path: [...path, "lifecycle", kind], title: `${kind} hook` }] : [];
  }),
];

/** A postStart hook that sends a request to its own pod, and who answers that. */
export function postStartCallOf(
  container: ContainerPlan,
  { template }: PodCase,
): { handler: Handler; listener: Listener } | undefined {
  const handler = handlersOf(container).find(({ kind }) => kind === "postStart");
  const request = handler?.hook?.httpGet;
  const listener = request && !request.host && findListener(template, container, request.port);
  return handler && listener ? { handler, listener } : undefined;
}

/** The kubelet discards a probe's error; only a failure counts. */
const EFFECTS = {
  errored: {
    startup: "it never counts as started",
    liveness: "a hang is never noticed",
    readiness: "the pod never turns Ready",
  },
  failed: {
    startup: "it is killed before it counts as started",
    liveness: "it is killed again and again",
    readiness: "the pod never turns Ready",
    postStart: "it is killed after every start",
    preStop: "it gets SIGTERM at once",
  },
} as const;

/** Runs one handler alone, in a healthy container. Gives what follows, as a clause, if it does not work. */
export function effectOfFailing(
  handler: Handler,
  container: ContainerPlan,
  pod: PodCase,
  readyAfter = 0,
): string | undefined {
  const { kind, probe, hook } = handler;
  const template = varied(pod.template, {
    ...UNHINDERED,
    ...ALONE,
    container: (each) =>
      each === container
        ? {
            ...NO_PROBES,
            ...(probe && { [`${kind}Probe`]: probe }),
            lifecycle: hook && { [kind]: hook },
          }
        : UNHINDERED.container(each),
    runs: ({ runs: [{ stated }] }) => [
      { exitAfter: "never", readyAfter, probeTakes: stated.probeTakes },
    ],
  });
  const resultOf = (entry: TimelineEntry) => {
    if (entry.container !== container.name) return undefined;
    const result = entry.kind === "probe" ? entry.result : entry.kind === "hook" && entry.state;
    // Readiness begins as failed, and so comes to no such verdict.
    if (result === "failing" && kind === "readiness") return "failed";
    return result === "failed" || result === "errored" ? result : undefined;
  };
  const timeline = timelineOf(pod.bench, [template], {
    ...(kind === "preStop" && { actions: [{ at: UNHINDERED_BY, do: "delete" }] }),
    endsWith: (entry) => resultOf(entry) !== undefined,
  });
  const result = timeline.map(resultOf).find(Boolean);
  if (!result) return undefined;
  return result === "errored" && probe ? EFFECTS.errored[kind] : EFFECTS.failed[kind];
}

/** What shows a handler's fault. */
export const replayFor = ({ kind }: Handler) =>
  kind === "preStop" ? ({ action: "delete" } as const) : {};
