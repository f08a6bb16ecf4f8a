import { isImagePlaceholder } from "../../kubernetes/image.ts";
import { HOOK_KINDS, type HookKind, PROBE_KINDS } from "../../kubernetes/objects.ts";
import type { RunBehavior } from "../../scenario/behavior.ts";
import { formatMs, formatSeconds, joinWords } from "../../text.ts";
import { isShell, readCommand } from "../process/command.ts";
import type { ContainerPlan } from "../process/container-plan.ts";
import { isReadable } from "../process/hook-handler.ts";
import type { Note, TimelineEntry } from "../result.ts";
import type { Story } from "../story.ts";
import { noteAt } from "./note.ts";

export const GENERAL_ASSUMPTION: Note = {
  message:
    "Unless stated, apps listen and stop at once, images are on the node, and the node has room. Times are typical: real ones vary by a second or two, probes by up to one period, and each back-off by up to 15 s.",
};

/** What was taken for granted about a pod, leaving out defaults that its timeline never used. */
export function assumptionsOf({ context, isDeleteOurs }: Story): Note[] {
  const { pod, timeline } = context;
  const object = pod.workload.source.reference;
  const containersWith = (kind: TimelineEntry["kind"]) =>
    new Set(timeline.filter((entry) => entry.kind === kind).map(({ container }) => container));
  const [started, signalled, hooked] = [
    containersWith("start"),
    containersWith("sigterm"),
    containersWith("hook"),
  ];

  const messages = pod.containers.flatMap((container) => {
    const { name, role, spec } = container;
    if (!started.has(name)) return [];
    const isAsked = role !== "init" && (spec.ports.length > 0 || hasProbe(container));
    const traits = [
      ...(isAsked ? assumedHealth(container) : []),
      ...assumedExit(container),
      ...(signalled.has(name) ? assumedSigterm(container) : []),
    ];
    return [
      ...(traits.length > 0 ? [`${name} ${joinWords(traits)}.`] : []),
      ...(hooked.has(name) ? HOOK_KINDS.flatMap((kind) => assumedHook(container, kind)) : []),
      ...(isImagePlaceholder(spec.image)
        ? [`${name}'s image is a placeholder that is filled in before it is applied.`]
        : []),
    ];
  });

  const deletion = timeline.find(({ kind }) => kind === "action");
  if (isDeleteOurs && deletion) {
    messages.push(
      `No action was given, so the pod is deleted at ${formatSeconds(deletion.t)}, once it has settled.`,
    );
  }
  return messages.map((message) => ({ message, object }));
}

const hasProbe = ({ spec }: ContainerPlan) => PROBE_KINDS.some((kind) => spec[`${kind}Probe`]);

const isUnstated = ({ runs }: ContainerPlan, field: keyof RunBehavior) =>
  runs.every(({ stated }) => stated[field] === undefined);

function assumedHealth(container: ContainerPlan): string[] {
  const staysHealthy = hasProbe(container) && isUnstated(container, "unhealthyAfter");
  return [
    ...(isUnstated(container, "readyAfter") ? ["listens as soon as it starts"] : []),
    ...(staysHealthy ? ["stays healthy once it listens"] : []),
  ];
}

function assumedExit({ runs, command }: ContainerPlan): string[] {
  const run = runs.find(
    ({ stated, fails }) =>
      !fails && stated.exitAfter === undefined && stated.oomAfter === undefined,
  );
  if (!run) return [];
  const { afterMs, exitCode } = run.exit;
  const basis = command.isComplete ? " (as its command says)" : "";
  return [
    afterMs === Infinity
      ? `never exits by itself${basis}`
      : `exits with ${exitCode} after ${formatMs(afterMs)}${basis}`,
  ];
}

function assumedSigterm({ runs, spec, lacksSigtermHandler }: ContainerPlan): string[] {
  const run = runs.find(({ stated }) => stated.onSigterm === undefined);
  if (!run) return [];
  if (lacksSigtermHandler) return ["ignores SIGTERM (its command is PID 1 and sets no handler)"];
  const doubt = isShell(spec.command) ? " (though a shell as PID 1 often ignores it)" : "";
  return [`exits at once with ${run.onSigterm.exitCode} on SIGTERM${doubt}`];
}

function assumedHook(container: ContainerPlan, kind: HookKind): string[] {
  const hook = container.spec.lifecycle?.[kind];
  const isStated = container.runs.every(({ stated }) => stated[kind]?.exitAfter !== undefined);
  if (!hook || isReadable(hook) || isStated) return [];
  const subject = `${container.name}'s ${kind} hook`;
  if (!hook.exec) {
    const race =
      kind === "postStart" ? "; if its port opens even a moment late, the hook fails" : "";
    return [`${subject} is answered at once${race}.`];
  }
  const { durationMs } = readCommand(hook.exec.command);
  const length =
    durationMs > 0 ? `takes only the ${formatMs(durationMs)} that it sleeps` : "returns at once";
  return [`${subject} ${length}, and does nothing to the process; its command does not say.`];
}

/** Behavior that was stated, but that nothing in the manifest can respond to. */
export function unusedBehavior({ context: { pod } }: Story): Note[] {
  return pod.containers.flatMap((container) => {
    const { name, spec, path } = container;
    const unused = HOOK_KINDS.flatMap((kind) => {
      const hook = spec.lifecycle?.[kind];
      if (isUnstated(container, kind) || (hook && !isReadable(hook))) return [];
      const cause = hook ? "the hook's own handler says what it does" : "it has no such hook";
      return [`The ${kind} behavior stated for ${name} is not used: ${cause}.`];
    });
    if (
      container.runs.some(
        ({ stated }) => stated.recoverAfter !== undefined && stated.unhealthyAfter === undefined,
      )
    ) {
      unused.push(`recoverAfter is not used: ${name} has no unhealthyAfter to recover from.`);
    }
    return unused.map((message) => noteAt(pod.workload.source, path, message));
  });
}
