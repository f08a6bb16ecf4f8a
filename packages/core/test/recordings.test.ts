import { describe, expect, it } from "vitest";
import { simulate, simulateResultSchema } from "../src/index.ts";
import { readDocuments } from "../src/read/documents.ts";
import { compareTimelines } from "./support/compare-timelines.ts";
import { entries } from "./support/pods.ts";
import { readJson, readRecording, recordingNames } from "./support/recorded.ts";

describe.each(recordingNames)("%s", (name) => {
  const recording = readRecording(name);
  const result = simulate(recording.request);

  it("goes as it did on a real kubelet", () => {
    expect(compareTimelines(recording, result.timeline)).toEqual([]);
    expect(simulateResultSchema.parse(result)).toEqual(result);
  });

  // In a loop, the moment at which the recording ended is as good as random.
  const [live] = readDocuments(recording.pastes.yaml)[0].value.items;
  if (live && result.pods[0].ending === "steady") {
    it("ends with the same conditions", () => {
      const byType = (conditions) =>
        Object.fromEntries(
          conditions.map(({ type, status, reason, message }) => [
            type,
            { status, reason, message },
          ]),
        );
      expect(byType(entries(result, "condition"))).toEqual(byType(live.status.conditions));
    });
  }
});

it("words its events as the kubelet does", () => {
  const general = (message) =>
    message.replace(/10\.\d+\.\d+\.\d+/g, "IP").replace(/(team-\d+|default)([/(])/, "NS$2");
  const unseen = recordingNames.flatMap((name) => {
    const recording = readRecording(name);
    const real = entries(recording, "event").map(({ reason, message }) =>
      general(`${reason}: ${message}`),
    );
    const reasons = new Set(entries(recording, "event").map(({ reason }) => reason));
    return entries(simulate(recording.request), "event")
      .filter(({ reason }) => reasons.has(reason))
      .map(({ reason, message }) => general(`${reason}: ${message}`))
      .filter((ours) => {
        // What only the real node can know is written <like this>, and a command's arguments as ….
        const pieces = ours.split(/<[^>]*>|…/).map((piece) => piece.replace(/[^\w ]/g, "\\$&"));
        return !real.some((text) => new RegExp(`^${pieces.join(".*")}$`, "s").test(text));
      });
  });
  expect([...new Set(unseen)]).toEqual([]);
});

it("drops events after a burst of 25, as the kubelet does", () => {
  const recording = readRecording("events-throttled");
  const result = simulate(recording.request);
  const warnings = (source) =>
    entries(source, "event").filter(({ reason }) => reason === "Unhealthy");
  expect(warnings(result)).toHaveLength(warnings(recording).length);
  expect(entries(result, "eventsThrottled")).toMatchObject([{ type: "Warning" }]);
});

// These processes are not the recorder's own, so only their exits were seen.
it("knows that sh and sleep ignore SIGTERM as PID 1", () => {
  const { scenario, timeline } = readJson("shell-as-pid-1.json");
  const { about: _, ...request } = scenario;
  const exits = (source) =>
    entries(source, "exit")
      .map((exit) => `${exit.container} ${exit.exitCode} ${Math.round(exit.t)}`)
      .sort();
  expect(exits(simulate(request))).toEqual(exits({ timeline }));
});

describe("the comparison", () => {
  const recording = readRecording("sidecar-stops-last");
  it.each([
    ["an app that stops 2 s sooner", { behavior: { myapp: { onSigterm: { exitAfter: 8 } } } }],
    ["another exit code", { behavior: { myapp: { onSigterm: { exitAfter: 10, exitCode: 1 } } } }],
    ["no deletion", { actions: [] }],
  ])("notices %s", (_, change) => {
    expect(
      compareTimelines(recording, simulate({ ...recording.request, ...change }).timeline),
    ).not.toEqual([]);
  });
});
