import type { PodResult, TimelineEntry } from "@podlife/core/simulate";
import { type Change, type ContainerLook, containerLane, readyLane, statusLane } from "../lanes.ts";
import { clockTime, type Paint, type Tone } from "./terminal.ts";

/** From the least to the most telling: when two share a cell, the later one is drawn. */
const LOOKS: Record<ContainerLook, { glyph: string; tone: Tone; legend: string }> = {
  absent: { glyph: " ", tone: "plain", legend: "" },
  waiting: { glyph: "·", tone: "bad", legend: "cannot start" },
  running: { glyph: "█", tone: "good", legend: "running" },
  silent: { glyph: "░", tone: "caution", legend: "not answering" },
  hook: { glyph: "=", tone: "accent", legend: "in a hook" },
  stopping: { glyph: "~", tone: "caution", legend: "after SIGTERM" },
  failed: { glyph: "✗", tone: "bad", legend: "exit code not 0" },
};
const RANKS = Object.keys(LOOKS);
const TICK_SECONDS = [
  1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600, 86_400, 172_800,
];
const CELLS_PER_TICK = 8;

export function swimlanes(
  pod: PodResult,
  timeline: readonly TimelineEntry[],
  width: number,
  paint: Paint,
): string[] {
  const labelWidth = Math.min(
    Math.floor(width / 4),
    Math.max(6, ...pod.containers.map(({ name }) => name.length)),
  );
  const cells = width - labelWidth - 2;
  // Room on the right, so that a state which lasts is seen to last.
  const span = Math.max(
    pod.until * (pod.ending === "steady" ? 1.3 : 1.02),
    pod.ending === "steady" ? 10 : 1,
  );
  const cellOf = (t: number) => Math.min(cells - 1, Math.floor((t / span) * cells));
  const label = (text: string) =>
    `${(text.length > labelWidth ? `${text.slice(0, labelWidth - 1)}…` : text).padEnd(labelWidth)}  `;

  const used = new Set<ContainerLook>();
  const lanes = pod.containers.map(({ name }) => {
    const changes = containerLane(timeline.filter(({ container }) => container === name));
    const looks = Array<ContainerLook>(cells).fill("absent");
    for (const { value, from, to } of stretches(changes, cellOf, cells)) {
      // However short, a run or a crash gets a cell.
      const end = value === "absent" || value === "waiting" ? to : Math.max(to, from + 1);
      for (let i = from; i < end; i++) {
        if (RANKS.indexOf(value) > RANKS.indexOf(looks[i] ?? "absent")) looks[i] = value;
      }
    }
    for (const look of looks) used.add(look);
    return label(name) + draw(looks, paint);
  });

  const ready = Array<string>(cells).fill(" ");
  for (const { value, from, to } of stretches(readyLane(timeline), cellOf, cells)) {
    if (value) ready.fill("━", from, Math.max(to, from + 1));
  }

  const step = TICK_SECONDS.find((seconds) => (seconds / span) * cells >= CELLS_PER_TICK) ?? span;
  const ticks = Array.from({ length: Math.ceil(span / step) }, (_, i) => ({
    t: i * step,
    value: clockTime(i * step, 0),
  }));

  return [
    label("") + paint("quiet", captions(ticks, cellOf, cells)),
    ...lanes,
    paint("quiet", label("Ready")) + paint("good", ready.join("").trimEnd()),
    paint("quiet", label("STATUS")) + captions(statusLane(timeline), cellOf, cells),
    ...legend(used, cells, paint).map((line) => label("") + line),
  ].map((line) => line.trimEnd());
}

function stretches<Value>(changes: Change<Value>[], cellOf: (t: number) => number, cells: number) {
  const distinct = changes.filter((change, i) => change.value !== changes[i - 1]?.value);
  return distinct.map(({ t, value }, i) => {
    const next = distinct[i + 1];
    return { value, from: cellOf(t), to: next ? cellOf(next.t) : cells };
  });
}

/** Words that each begin at their own time, cut to the room before the next. */
function captions(changes: Change<string>[], cellOf: (t: number) => number, cells: number): string {
  return stretches(changes, cellOf, cells)
    .map(({ value, from, to }) => {
      const room = to - from;
      const text = value.length < room ? value : room > 4 ? `${value.slice(0, room - 2)}…` : "";
      return `${value ? "▏" : ""}${text}`.padEnd(room).slice(0, room);
    })
    .join("")
    .trimEnd();
}

function draw(looks: ContainerLook[], paint: Paint): string {
  const starts = looks.flatMap((look, i) => (look === looks[i - 1] ? [] : [{ look, i }]));
  return starts
    .map(({ look, i }, n) =>
      paint(LOOKS[look].tone, LOOKS[look].glyph.repeat((starts[n + 1]?.i ?? looks.length) - i)),
    )
    .join("");
}

function legend(used: Set<string>, width: number, paint: Paint): string[] {
  const lines: string[] = [];
  let room = 0;
  for (const [look, { glyph, tone, legend: meaning }] of Object.entries(LOOKS)) {
    if (!used.has(look) || !meaning) continue;
    if (meaning.length + 2 > room) {
      lines.push("");
      room = width;
    }
    lines[lines.length - 1] += `${paint(tone, glyph)} ${paint("quiet", meaning)}  `;
    room -= meaning.length + 4;
  }
  return lines;
}
