import type { EntryOf, PodDescription, TimelineEntry } from "@podlife/core/simulate";
import { isTerminal } from "../phase.ts";
import { clockTime, hang, printable } from "./terminal.ts";

type Container = PodDescription["containers"][number];
/** A label, and its value or the fields under it. */
type Field = [label: string, value: string | number | undefined, inner?: Field[]];

const title = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
const simulated = (seconds: number | undefined) =>
  seconds === undefined ? undefined : `at ${clockTime(seconds, 1)}`;

/** In the layout of `kubectl describe pod`, with simulated times in place of dates. */
export function describeLines(
  pod: PodDescription,
  at: number,
  entries: readonly TimelineEntry[],
  qosClass: string | undefined,
  width: number,
): string[] {
  const { deletion, phase } = pod;
  const isTerminating = deletion && !isTerminal(phase);
  const section = (label: string, containers: Container[]): Field[] =>
    containers.length > 0
      ? [[label, "", containers.map((each): Field => [each.name, "", containerFields(each)])]]
      : [];
  const fields: Field[] = [
    ["Name", pod.name],
    ["Namespace", pod.namespace],
    ["Node", pod.node ?? "<none>"],
    ["Status", isTerminating ? `Terminating (deleted ${simulated(deletion.at)})` : phase],
    ["Termination Grace Period", isTerminating ? `${deletion.gracePeriodSeconds}s` : undefined],
    ["Reason", pod.reason],
    ["Message", pod.message],
    ["Controlled By", pod.controlledBy],
    ...section("Init Containers", pod.initContainers),
    ...section("Containers", pod.containers),
    [
      "Conditions",
      pod.conditions.length > 0 ? "" : undefined,
      pod.conditions.map(({ type, status }): Field => [type, status]),
    ],
    ["QoS Class", qosClass],
  ];
  const events = entries.filter(
    (entry): entry is EntryOf<"event"> => entry.kind === "event" && entry.t <= at,
  );
  return [...layOut(fields, "", width), ...eventLines(events, width)];
}

function containerFields({
  image,
  state,
  lastState,
  ready,
  restartCount,
  limits,
  requests,
  probes,
}: Container): Field[] {
  const stateField = (label: string, shown: Container["state"]): Field => [
    label,
    shown?.name,
    [
      ["Reason", shown?.reason],
      ["Exit Code", shown?.exitCode],
      ["Started", simulated(shown?.startedAt)],
      ["Finished", simulated(shown?.finishedAt)],
    ],
  ];
  return [
    ["Image", image],
    stateField("State", state),
    stateField("Last State", lastState),
    ["Ready", state && title(String(ready))],
    ["Restart Count", state && restartCount],
    amountsField("Limits", limits),
    amountsField("Requests", requests),
    ...(["liveness", "readiness", "startup"] as const).map(
      (kind): Field => [title(kind), probes[kind]],
    ),
  ];
}

function amountsField(label: string, amounts: Record<string, string>): Field {
  const fields = Object.entries(amounts);
  return [label, fields.length > 0 ? "" : undefined, fields];
}

function layOut(fields: Field[], indent: string, width: number): string[] {
  const shown = fields.filter(([, value]) => value !== undefined);
  const longest = Math.max(0, ...shown.map(([label, value]) => (value === "" ? 0 : label.length)));
  const column = Math.min(longest + 3, Math.floor(width / 2) - indent.length);
  return shown.flatMap(([label, value, inner = []]) => {
    const head = indent + `${printable(label)}: `.padEnd(column);
    const lines =
      value === ""
        ? [head.trimEnd()]
        : hang(head, String(value), Math.max(width, head.length + 10));
    return [...lines, ...layOut(inner, `${indent}  `, width)];
  });
}

function eventLines(events: EntryOf<"event">[], width: number): string[] {
  const firsts = new Map<string, EntryOf<"event">>();
  for (const event of events) {
    const key = `${event.container} ${event.reason} ${event.message}`;
    if (!firsts.has(key)) firsts.set(key, event);
  }
  if (firsts.size === 0) return ["Events:  <none>"];
  const reasonWidth = Math.max(6, ...[...firsts.values()].map(({ reason }) => reason.length));
  const row = (type: string, reason: string, time: string, message: string) => {
    const head = `  ${type.padEnd(9)}${reason.padEnd(reasonWidth + 2)}${time.padEnd(8)}`;
    return width - head.length >= 30
      ? hang(head, message, width)
      : [head.trimEnd(), ...hang("    ", message, width)];
  };
  return [
    "Events:",
    ...row("Type", "Reason", "First", "Message"),
    ...[...firsts.values()].flatMap(({ type, reason, t, message }) =>
      row(type, reason, clockTime(t, 1), message),
    ),
    ...hang(
      "  ",
      "(Each may have come again since. kubectl gives the age of the last, and forgets it after an hour.)",
      width,
    ),
  ];
}
