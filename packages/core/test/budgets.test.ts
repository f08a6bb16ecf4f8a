import { expect, it } from "vitest";
import { simulate, validate } from "../src/index.ts";
import { check, drains, sleeps, web } from "./support/findings.ts";
import { container, entries, exec, http, runApp, sidecar } from "./support/pods.ts";
import { readRecording, recordings } from "./support/recorded.ts";

const budgetsOf = (objects, request = {}) =>
  check(objects, { budgets: true, ...request }).budgets[0];
const appOf = (fields, request, podSpec) =>
  budgetsOf(web(fields, podSpec), request).containers.at(-1);
const range = (earliest, latest) => ({ earliest, latest });

it("measures only on request", () => {
  expect(check(web()).budgets).toBeUndefined();
});

it.each([
  [{ livenessProbe: http() }, "1.36", range(20, 30)],
  // The kubelet learns of the start up to a second late, and the delay counts from a truncated time.
  [{ livenessProbe: http() }, "1.34", range(20, 31)],
  [{ livenessProbe: http({ initialDelaySeconds: 15, periodSeconds: 5 }) }, "1.34", range(24, 30)],
  [
    { livenessProbe: http(), startupProbe: http({ failureThreshold: 30 }) },
    "1.36",
    range(290, 300),
  ],
  [{ livenessProbe: http(), startupProbe: http({ failureThreshold: 30 }) }, "1.17", range(20, 31)],
  [{ livenessProbe: http(), lifecycle: { postStart: exec("sleep", "40") } }, "1.36", range(60, 71)],
  [{ readinessProbe: http() }, "1.36", undefined],
  [{ livenessProbe: exec("true") }, "1.36", undefined],
])("gives %j on %s a start of %j", (fields, kubernetes, expected) => {
  expect(appOf(fields, { kubernetes }).start.killedAfter).toEqual(expected);
});

it.each([
  [{}, "1.36", 30],
  [{ lifecycle: { preStop: sleeps(10) } }, "1.36", 20],
  [{ lifecycle: { preStop: exec("sleep", "10") } }, "1.25", 30],
  [{ lifecycle: { preStop: exec("sleep", "45") } }, "1.36", 2],
])("gives %j on %s a drain of %i s", (fields, kubernetes, seconds) => {
  expect(appOf(fields, { kubernetes }).drain.seconds).toBe(seconds);
});

it("counts a hang to its last timeout, and knows that TCP never sees one", () => {
  const { hang } = appOf({
    readinessProbe: http({ periodSeconds: 5 }),
    livenessProbe: http({ timeoutSeconds: 4 }),
  });
  expect(hang).toMatchObject({ unreadyAfter: range(11, 16), killedAfter: range(24, 34) });
  expect(appOf({ livenessProbe: { tcpSocket: { port: 1 } } }).hang).toEqual({
    why: expect.stringContaining("TCP"),
  });
});

it.each([
  [20, 19, "fits"],
  [25, 20, "close"],
  [30, 21, "exceeds"],
])("judges a start of %i s and a drain of %i s: %s", (readyAfter, drain, verdict) => {
  const fields = { livenessProbe: http(), lifecycle: { preStop: sleeps(10) } };
  expect(appOf(fields, { behavior: { app: { readyAfter, ...drains(drain) } } })).toMatchObject({
    start: { needs: readyAfter, verdict },
    drain: { needs: drain, verdict },
  });
});

it("gives a sidecar what the app leaves, and the pod its resources, whatever holds up its start", () => {
  const limits = { resources: { limits: { cpu: 1, memory: "1Gi" } } };
  const initContainers = [
    container("stuck", { command: ["sleep", "infinity"], ...limits }),
    sidecar("side", limits),
  ];
  const { containers, resources } = budgetsOf(web(limits, { initContainers }), {
    behavior: { app: drains(12) },
  });
  expect(containers.map(({ drain }) => drain.seconds)).toEqual([undefined, 18, 30]);
  expect(resources).toMatchObject({
    qos: { class: "Guaranteed" },
    resources: [{ request: { value: "2" } }, {}],
  });
});

it("says so if a probe is too patient to simulate", () => {
  const { start } = appOf({
    startupProbe: http({ periodSeconds: 1, failureThreshold: 2_000_000_000 }),
  });
  expect(start).toEqual({ why: expect.stringContaining("Not measured") });
});

it.each([
  ["earliest", 24],
  ["typical", 30],
  ["latest", 35],
])("kills a slow start in the %s run after %i s", (timing, seconds) => {
  const result = runApp(
    { livenessProbe: http({ initialDelaySeconds: 5 }) },
    { readyAfter: 90 },
    { timing },
  );
  expect(entries(result, "sigterm")[0].t - entries(result, "start")[0].t).toBeCloseTo(seconds, 0);
});

it("has ranges that hold the kills of slow starts on real kubelets", () => {
  const kills = recordings.flatMap(([version, name]) => {
    const { request, timeline } = readRecording(name, version);
    const { manifest, kubernetes, featureGates, behavior = {} } = request;
    const [pod] = validate({ manifest, kubernetes, featureGates, budgets: true }).budgets;
    return (pod?.containers ?? []).flatMap(({ name: container, start: { killedAfter, why } }) => {
      const { readyAfter, ...rest } = behavior[container] ?? {};
      const isPlain = Object.keys(rest).every((field) => field === "onSigterm");
      // To 1.20 the kill comes a whole sync after a startup probe's verdict.
      const isPrompt = !why.includes("startup") || version > "1.20";
      if (!isPlain || !isPrompt || !(readyAfter === "never" || readyAfter > killedAfter?.latest))
        return [];
      const own = timeline.filter((entry) => entry.container === container);
      const startBefore = (t) => own.findLast((entry) => entry.kind === "start" && entry.t < t).t;
      return own
        .filter(({ message }) => /failed (liveness|startup) probe/.test(message))
        .map(({ t }) => ({ name, version, ...killedAfter, real: t - startBefore(t) }));
    });
  });
  expect(kills.length).toBeGreaterThanOrEqual(17);
  expect(kills.filter(({ earliest, latest, real }) => real < earliest || real > latest)).toEqual(
    [],
  );
});

it("takes needs from annotations, in simulate too, and lets behavior overrule them", () => {
  const object = web(
    { livenessProbe: http() },
    { containers: [container("envoy", { livenessProbe: { tcpSocket: { port: 1 } } })] },
  );
  object.metadata.annotations = { "podlife/ready-after": "10s", "podlife/drain-time.envoy": "3" };
  object.spec.template.metadata.annotations = { "podlife/ready-after": "1m30s" };
  const needsOf = (request) =>
    budgetsOf(object, request).containers.map(({ start, drain }) => [start.needs, drain.needs]);
  expect(needsOf()).toEqual([
    [90, undefined],
    [undefined, 3],
  ]);
  expect(needsOf({ behavior: { "*": { readyAfter: 5 } } })).toEqual([
    [5, undefined],
    [5, 3],
  ]);
  expect(entries(simulate({ manifest: [object] }), "sigterm")[0].cause).toBe("liveness");
});
