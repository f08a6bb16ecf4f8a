import { formatSeconds, joinWords } from "../../text.ts";
import type { TimelineEntry } from "../result.ts";
import type { Story } from "../story.ts";
import { entriesOf } from "./entries.ts";

/** The clause about a deletion. `stop` begins with the action. */
export function describeStop(
  { context: { pod }, ending }: Story,
  stop: readonly TimelineEntry[],
): string {
  const [action] = entriesOf(stop, "action");
  const deletedAt = action?.t ?? 0;
  const since = (t: number) => formatSeconds(t - deletedAt);
  const verb = action?.do === "evict" ? "evicted" : "deleted";
  const parts: string[] = [];

  // An app that was killed matters most; otherwise the one that everything else waited for.
  const isSidecar = (name: string | undefined) =>
    pod.initContainers.some((init) => init.name === name && init.role === "sidecar");
  const exits = entriesOf(stop, "exit");
  const appExits = exits.filter(({ container }) => !isSidecar(container));
  const exit =
    appExits.findLast(({ endedBy }) => endedBy === "sigkill") ?? appExits.at(-1) ?? exits.at(-1);
  const sigterm = exit && entriesOf(stop, "sigterm", exit.container).at(-1);

  const hooks = entriesOf(stop, "hook");
  const blocker = hooks.find(({ hook, state }) => hook === "postStart" && state !== "started");
  if (blocker)
    parts.push(
      `nothing happens for ${since(blocker.t)}, until ${blocker.container}'s postStart hook ends`,
    );

  if (exit && sigterm) {
    const preStop = hooks.filter(
      ({ hook, container }) => hook === "preStop" && container === exit.container,
    );
    const hookSeconds =
      sigterm.t - (preStop.findLast(({ state }) => state === "started")?.t ?? sigterm.t);
    const length = preStop.some(({ state }) => state === "abandoned")
      ? "is cut off after"
      : "takes";
    if (hookSeconds >= 0.5)
      parts.push(`${exit.container}'s preStop hook ${length} ${formatSeconds(hookSeconds)}`);
    const when =
      exit.t === sigterm.t
        ? "at once on SIGTERM"
        : `${formatSeconds(exit.t - sigterm.t)} after SIGTERM`;
    parts.push(
      `${exit.container} ${exit.endedBy === "sigkill" ? "gets SIGKILL" : "exits"} ${when}`,
    );
  } else if (exit)
    parts.push(
      `${exit.container} ${exit.endedBy === "sigkill" ? "gets SIGKILL" : "exits"} ${since(exit.t)} later`,
    );

  const late = entriesOf(stop, "sigterm").filter(
    ({ container, t }) =>
      isSidecar(container) &&
      exit &&
      container !== exit.container &&
      t - deletedAt >= 0.5 &&
      t >= exit.t - 0.1,
  );
  if (late.length > 0) {
    parts.push(
      `only then ${late.length > 1 ? "are" : "is"} ${joinWords(late.map(({ container }) => container ?? ""))} signalled`,
    );
  }
  const killed = exits.filter(
    (other) => other.container !== exit?.container && other.endedBy === "sigkill",
  );
  if (killed.length > 0) {
    parts.push(
      `${joinWords(killed.map(({ container }) => container ?? ""))} ${killed.length > 1 ? "get" : "gets"} SIGKILL`,
    );
  }

  const [removed] = entriesOf(stop, "removed");
  const outlives = removed && exits.some(({ t }) => t > removed.t);
  if (outlives)
    parts.unshift(
      `its object vanishes ${removed.t === deletedAt ? "at once" : `after ${since(removed.t)}`} while it still runs`,
    );
  else if (removed)
    parts.push(
      `the pod is gone ${removed.t === deletedAt ? "at once" : `at ${formatSeconds(removed.t)}`}`,
    );
  else if (ending === "cut") parts.push("the pod is still there when the timeline ends");
  else if (entriesOf(stop, "waiting").some(({ reason }) => reason === "Finalizers"))
    parts.push("a finalizer keeps its object");
  else parts.push("the pod stays Terminating, as a postStart hook never returns");

  const last = parts.pop();
  return `${verb} at ${formatSeconds(deletedAt)}, ${parts.length > 0 ? `${parts.join(", ")}, and ` : ""}${last}`;
}
