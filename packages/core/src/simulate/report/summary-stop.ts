import { formatSeconds, joinWords } from "../../text.ts";
import type { PodPlan } from "../pod-plan.ts";
import type { EntryOf, TimelineEntry } from "../result.ts";
import type { Story } from "../story.ts";
import { entriesOf } from "./entries.ts";

/** The timeline from a deletion on; its first entry is the action. */
type Stop = readonly TimelineEntry[];

const NOTICEABLE_SECONDS = 0.5;

const names = (entries: { container?: string | undefined }[]) =>
  joinWords([...new Set(entries.map(({ container }) => container ?? ""))]);

/** The clause about a deletion. */
export function describeStop({ context: { pod }, ending }: Story, stop: Stop): string {
  const [action] = entriesOf(stop, "action");
  const deletedAt = action?.t ?? 0;
  const exits = entriesOf(stop, "exit");
  const parts = [...describeBlocker(stop, deletedAt), ...describeContainers(pod, stop, deletedAt)];

  const [removed] = entriesOf(stop, "removed");
  if (removed) {
    const when = removed.t === deletedAt ? "at once" : `at ${formatSeconds(removed.t)}`;
    if (exits.some(({ t }) => t > removed.t))
      parts.unshift(`its object vanishes ${when} while it still runs`);
    else parts.push(`the pod is gone ${when}`);
  } else if (ending === "cut") parts.push("the pod is still there when the timeline ends");
  else if (
    entriesOf(stop, "status").at(-1)?.status === "Terminating" &&
    pod.finalizers.length === 0
  ) {
    parts.push("the pod stays Terminating, as a postStart hook never returns");
  } else parts.push("a finalizer keeps its object");

  const last = parts.pop();
  const verb = action?.do === "evict" ? "evicted" : "deleted";
  return `${verb} at ${formatSeconds(deletedAt)}, ${parts.length > 0 ? `${parts.join(", ")}, and ` : ""}${last}`;
}

/** What the pod's worker was in the middle of, and finishes first. */
function describeBlocker(stop: Stop, deletedAt: number): string[] {
  const hook = entriesOf(stop, "hook").find((entry) => entry.hook === "postStart");
  const pull = entriesOf(stop, "event").find(
    ({ reason }) => reason === "Pulling" || reason === "Pulled",
  );
  const [end, what] = pull?.message.startsWith("Successfully")
    ? [pull, "image"]
    : [hook?.state === "started" ? undefined : hook, "postStart hook"];
  if (!end || end.t - deletedAt < NOTICEABLE_SECONDS) return [];
  return [`it waits ${formatSeconds(end.t - deletedAt)} for ${end.container}'s ${what}`];
}

function describeContainers(pod: PodPlan, everything: Stop, deletedAt: number): string[] {
  const isSidecar = ({ container }: TimelineEntry) =>
    pod.initContainers.some(({ name, role }) => name === container && role === "sidecar");
  // A sync that was under way may still restart a container; its last run is the one that counts.
  const lastStart = new Map(
    everything.flatMap(({ kind, container }, i) => (kind === "start" ? [[container, i]] : [])),
  );
  const stop = everything.filter(({ container }, i) => i > (lastStart.get(container) ?? -1));
  const exits = entriesOf(stop, "exit");
  const appExits = exits.filter((exit) => !isSidecar(exit));
  // An app that was killed matters most; otherwise the one that everything else waited for.
  const main =
    appExits.findLast(({ endedBy }) => endedBy === "sigkill") ?? appExits.at(-1) ?? exits.at(-1);
  if (!main) return [];

  const others = ({ container }: TimelineEntry) => container !== main.container;
  const waited =
    main.t - deletedAt < NOTICEABLE_SECONDS
      ? []
      : entriesOf(stop, "sigterm").filter(
          (sigterm) =>
            isSidecar(sigterm) &&
            others(sigterm) &&
            sigterm.t >= main.t - 0.1 &&
            sigterm.t < main.t + NOTICEABLE_SECONDS,
        );
  const last = exits.findLast((exit) => others(exit) && exit.t - main.t >= NOTICEABLE_SECONDS);
  const killed = exits.filter(
    (exit) => others(exit) && exit !== last && exit.endedBy === "sigkill",
  );
  return [
    ...describeExit(pod, stop, main, deletedAt),
    ...(waited.length > 0
      ? [`only then ${waited.length > 1 ? "are" : "is"} ${names(waited)} signalled`]
      : []),
    ...(killed.length > 0 ? [`SIGKILL ends ${names(killed)}`] : []),
    ...(last ? describeExit(pod, stop, last, deletedAt) : []),
  ];
}

function describeExit(
  pod: PodPlan,
  stop: Stop,
  exit: EntryOf<"exit">,
  deletedAt: number,
): string[] {
  const { container } = exit;
  const verb = exit.endedBy === "sigkill" ? "gets SIGKILL" : "exits";
  const sigterm = entriesOf(stop, "sigterm", container).at(-1);
  if (!sigterm) return [`${container} ${verb} ${formatSeconds(exit.t - deletedAt)} later`];

  const preStop = entriesOf(stop, "hook", container).filter(({ hook }) => hook === "preStop");
  const began = preStop.findLast(({ state }) => state === "started");
  const ended = preStop.find(({ state, t }) => began && state !== "started" && t >= began.t);
  const hook: string[] = [];
  if (began && ended && (ended.t - began.t >= NOTICEABLE_SECONDS || ended.state === "failed")) {
    const how = {
      succeeded: "takes",
      failed: "fails after",
      abandoned: "is cut off after",
      started: "",
    };
    hook.push(
      `${container}'s preStop hook ${how[ended.state]} ${formatSeconds(ended.t - began.t)}`,
    );
  }

  // That an app exits at once is only our default, so the summary gives the time that it has.
  const isDefault = pod.containers
    .find(({ name }) => name === container)
    ?.runs.every(({ stated }) => !stated.onSigterm);
  if (isDefault && exit.endedBy === "sigterm") {
    const together = entriesOf(stop, "sigterm").filter(({ t }) => t === sigterm.t);
    const gets = `${names(together)} ${together.length > 1 ? "get" : "gets"}`;
    return [...hook, `${gets} SIGTERM with ${sigterm.gracePeriodSeconds} s to exit`];
  }
  const when = exit.t === sigterm.t ? "at once on" : `${formatSeconds(exit.t - sigterm.t)} after`;
  return [...hook, `${container} ${verb} ${when} SIGTERM`];
}
