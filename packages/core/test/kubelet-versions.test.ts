import { describe, expect, it } from "vitest";
import { simulate } from "../src/index.ts";
import { container, entries, exec, http, pod, runApp, sidecar, timesOf } from "./support/pods.ts";

// What no recording shows: versions that cannot be run, gates, and both sides of each boundary.
// The expected values come from the kubelet's source.

const deleteAt10 = (gracePeriodSeconds = undefined) => [
  { at: 10, do: "delete", gracePeriodSeconds },
];
const run = (kubernetes, spec, behavior, request = {}) =>
  simulate({ kubernetes, manifest: [pod(spec)], behavior, actions: [], ...request });
const whys = (result, kind) =>
  entries(result, kind)
    .map(({ why }) => why)
    .join("\n");
const conditions = (result, name) =>
  entries(result, "condition").filter(({ type }) => type === name);
const rows = (result) => entries(result, "status").map(({ ready, status }) => `${ready} ${status}`);

describe("a process that ignores SIGTERM, behind a 4 s preStop hook", () => {
  const stop = (kubernetes, graceSeconds) =>
    runApp(
      { lifecycle: { preStop: exec("sleep", "4") } },
      { onSigterm: "ignore" },
      { kubernetes, actions: deleteAt10(graceSeconds) },
    );

  it.each([
    ["1.21", 30, 14, 40],
    ["1.22", 30, 14, 44],
    ["1.27", 30, 14, 44],
    ["1.28", 30, 14, 40],
    ["1.21", 1, 11, 13],
    ["1.27", 1, 11, 12],
    ["1.28", 1, 11, 13],
    ["1.21", 0, 10, 12],
    ["1.27", 0, 10, 40],
    ["1.28", 0, 14, 40],
    ["1.30", 0, 14, 40],
    ["1.31", 0, 11, 13],
  ])("on %s with %i s gets SIGTERM at %i s and SIGKILL at %i s", (version, grace, term, kill) => {
    const result = stop(version, grace);
    expect([timesOf(result, "sigterm"), timesOf(result, "sigkill")]).toEqual([[term], [kill]]);
  });

  it("is told which quirk gave it the time", () => {
    expect(whys(stop("1.27", 30), "sigterm")).toContain(
      "1.27 does not count the time that preStop",
    );
    expect(whys(stop("1.30", 0), "sigterm")).toContain("1.30 reads a grace period of 0 as unset");
  });
});

it.each([
  ["1.26", "Running"],
  ["1.27", "Succeeded"],
])("on %s a deleted pod is removed while %s", (kubernetes, phase) => {
  const result = runApp({}, {}, { kubernetes, actions: deleteAt10() });
  expect(entries(result, "status").at(-1).phase).toBe(phase);
  expect(timesOf(result, "removed")).toEqual([11]);
});

describe("a sidecar", () => {
  const featureGates = { SidecarContainers: true };

  it.each([
    ["1.28", 10],
    ["1.29", 15],
  ])("on %s is signalled at %i s", (version, at) => {
    const behavior = { app: { onSigterm: { exitAfter: 5 } } };
    const request = { featureGates, actions: deleteAt10() };
    const result = run(version, { initContainers: [sidecar("proxy")] }, behavior, request);
    expect(timesOf(result, "sigterm", "proxy")).toEqual([at]);
  });

  it.each([
    ["1.28", true],
    ["1.29", false],
  ])("on %s, while it is down, lets an exited app restart: %s", (version, restarts) => {
    const behavior = {
      app: [{ exitAfter: 10, exitCode: 1 }, {}],
      proxy: [{ exitAfter: 5 }, { fails: "config" }],
    };
    const request = { featureGates, until: 60 };
    const result = run(version, { initContainers: [sidecar("proxy")] }, behavior, request);
    expect(timesOf(result, "start", "app").length > 1).toBe(restarts);
  });

  it("blocks the pod for good where its restartPolicy is dropped", () => {
    const result = run("1.28", { initContainers: [sidecar("proxy")] }, {});
    expect(rows(result).at(-1)).toBe("0/1 Init:0/1");
  });
});

describe("crash back-off", () => {
  const crash = (request) => runApp({}, { exitAfter: 1, exitCode: 1 }, { until: 900, ...request });
  const steps = (result) => [
    ...new Set(entries(result, "waiting").map((each) => each.backOffSeconds)),
  ];
  const reduced = { ReduceDefaultCrashLoopBackOffDecay: true };
  const cap = (maxContainerRestartPeriod) => ({ crashLoopBackOff: { maxContainerRestartPeriod } });

  it.each([
    [{ kubernetes: "1.35" }, [10, 20, 40, 80, 160, 300]],
    [{ kubernetes: "1.35", node: cap(30) }, [10, 20, 30]],
    [{ kubernetes: "1.35", node: cap(4) }, [4]],
    [{ kubernetes: "1.34", featureGates: reduced }, [1, 2, 4, 8, 16, 32, 60]],
    [{ kubernetes: "1.35", featureGates: reduced }, [1, 2, 4, 8, 16, 32, 64, 128, 256, 300]],
  ])("with %j waits %j s", (request, seconds) => {
    expect(steps(crash(request))).toEqual(seconds);
  });

  it.each([
    ["1.34", 13],
    ["1.35", 75],
  ])("on %s shows Error for %i s of a long wait", (kubernetes, seconds) => {
    const statuses = entries(crash({ kubernetes }), "status").filter(
      ({ restarts }) => restarts === 5,
    );
    const shownAt = (text) => statuses.find(({ status }) => status === text).t;
    expect(Math.floor(shownAt("CrashLoopBackOff") - shownAt("Error"))).toBe(seconds);
  });
});

it.each([
  [true, 0.6],
  [false, 1.1],
])("with PLEGOnDemandRelist %s a first start is shown at %d s", (PLEGOnDemandRelist, at) => {
  const result = runApp({}, {}, { kubernetes: "1.36", featureGates: { PLEGOnDemandRelist } });
  expect(entries(result, "status").find(({ status }) => status === "Running").t).toBeCloseTo(at, 1);
});

describe("RestartAllContainers", () => {
  const rule = { action: "RestartAllContainers", exitCodes: { operator: "In", values: [88] } };
  const spec = {
    restartPolicy: "Never",
    initContainers: [container("setup")],
    containers: [
      container("app", { restartPolicy: "Never", restartPolicyRules: [rule] }),
      container("helper", { lifecycle: { preStop: exec("sleep", "20") } }),
    ],
  };
  const result = run("1.36", spec, {
    app: [{ exitAfter: 10, exitCode: 88 }, { exitAfter: 10 }],
    helper: { exitAfter: 30, onSigterm: "ignore" },
  });

  it("kills the others with no preStop and 2 s of grace", () => {
    expect(entries(result, "hook")).toEqual([]);
    expect(entries(result, "sigterm")).toMatchObject([
      { container: "helper", cause: "restartAll", gracePeriodSeconds: 2 },
    ]);
  });

  it("runs init again, and counts one restart each", () => {
    const order = entries(result, "start").map((start) => start.container);
    expect(order).toEqual(["setup", "app", "helper", "setup", "app", "helper"]);
    expect(entries(result, "status").at(-1)).toMatchObject({ phase: "Succeeded", restarts: 2 });
  });

  it("shows as a condition and a reason, while Initialized stays true", () => {
    const flags = (type) => conditions(result, type).map(({ status }) => status);
    expect(flags("AllContainersRestarting")).toEqual(["False", "True", "False", "False"]);
    expect(flags("Initialized")).toEqual(["False", "True", "True"]);
    expect(rows(result)).toContain("0/2 RestartingAllContainers");
  });
});

it("takes a container's own restartPolicy for a hint at what it is", () => {
  const containers = [container("app"), container("once", { restartPolicy: "Never" })];
  const result = run("1.35", { containers }, {});
  expect(entries(result, "exit")).toMatchObject([{ container: "once", exitCode: 0 }]);
  expect(timesOf(result, "start", "once")).toHaveLength(1);
});

describe("probes", () => {
  it.each([
    ["1.19", "errored"],
    ["1.20", "failed"],
  ])("on %s a slow exec probe has %s", (kubernetes, verdict) => {
    const result = runApp(
      { livenessProbe: exec("sleep", "3") },
      {},
      { kubernetes, actions: [], until: 30 },
    );
    expect(entries(result, "probe").at(-1).result).toBe(verdict);
  });

  it.each([
    ["1.34", 1],
    ["1.35", 0],
    ["1.37", 1],
  ])("on %s an exec readiness probe fails %i time while the pod drains", (kubernetes, times) => {
    const result = runApp(
      { readinessProbe: { ...exec("/ready"), periodSeconds: 2 } },
      { unhealthyAfter: 12, onSigterm: { exitAfter: 20 } },
      { kubernetes, actions: deleteAt10() },
    );
    expect(entries(result, "probe").filter((each) => each.result === "failed")).toHaveLength(times);
  });

  it.each([
    ["1.34", "0/1"],
    ["1.35", "1/1"],
    ["1.38", "0/1"],
  ])(
    "on %s a container that liveness restarted is %s before its startup probe",
    (kubernetes, ready) => {
      const result = runApp(
        { startupProbe: http({ failureThreshold: 30 }), livenessProbe: http({ periodSeconds: 3 }) },
        [{ unhealthyAfter: 15 }, { readyAfter: 60 }],
        { kubernetes, actions: [], until: 50 },
      );
      expect(entries(result, "status").find(({ restarts }) => restarts === 1).ready).toBe(ready);
    },
  );

  it("on 1.20 a passed startup probe makes a pod ready only at its next sync", () => {
    const readyAt = (kubernetes) =>
      entries(runApp({ startupProbe: http() }, {}, { kubernetes }), "status").find(
        ({ ready }) => ready === "1/1",
      ).t;
    expect([readyAt("1.20"), readyAt("1.21")].map(Math.round)).toEqual([76, 10]);
  });
});

it.each([
  ["1.35", 21],
  ["1.36", 1],
])("on %s a slow pull has PodReadyToStartContainers true at %i s", (kubernetes, at) => {
  const result = runApp({}, { pullTakes: 20 }, { kubernetes });
  const turned = conditions(result, "PodReadyToStartContainers").find(
    ({ status }) => status === "True",
  );
  expect(Math.round(turned.t)).toBe(at);
});

describe("a stopSignal", () => {
  const stop = (stopSignal) =>
    run(
      "1.33",
      { os: { name: "linux" }, containers: [container("app", { lifecycle: { stopSignal } })] },
      { app: { onSigterm: { exitAfter: 3 } } },
      { featureGates: { ContainerStopSignals: true }, actions: deleteAt10() },
    );

  it("is named", () => {
    const result = stop("SIGQUIT");
    expect(whys(result, "sigterm")).toContain("gets its stopSignal SIGQUIT");
    expect(whys(result, "exit")).toContain("3 s after SIGQUIT");
  });

  it("leaves no time if it is SIGKILL", () => {
    expect(timesOf(stop("SIGKILL"), "sigkill")).toEqual([10]);
  });
});

it.each([
  ["1.25", 10],
  ["1.26", 16],
])("on %s an HTTPS preStop hook lets SIGTERM go at %i s", (kubernetes, at) => {
  const preStop = { httpGet: { port: 8443, scheme: "HTTPS" } };
  const request = { kubernetes, actions: deleteAt10() };
  const result = runApp({ lifecycle: { preStop } }, { preStop: { exitAfter: 6 } }, request);
  expect(timesOf(result, "sigterm")).toEqual([at]);
});

it("keeps a hook's arguments out of an old kubelet's event and waiting reason", () => {
  const postStart = exec("sh", "-c", "echo hunter2; exit 1");
  const result = runApp({ lifecycle: { postStart } }, {}, { kubernetes: "1.21" });
  expect(rows(result)).toContain("0/1 PostStartHookError: command 'sh …' exited with 1: ");
  expect(JSON.stringify(result)).not.toContain("hunter2");
});

it.each([
  ["1.21", 0, 15, "can hurry a stop that has begun"],
  ["1.21", 5, 40, "is not hurried"],
  ["1.22", 0, 40, "is not hurried"],
])(
  "on %s a second delete with %i s brings SIGKILL at %i s, and says so",
  (kubernetes, gracePeriodSeconds, at, words) => {
    const actions = [...deleteAt10(), { at: 13, do: "delete", gracePeriodSeconds }];
    const result = runApp({}, { onSigterm: "ignore" }, { kubernetes, actions });
    expect(timesOf(result, "sigkill")).toEqual([at]);
    expect(whys(result, "action")).toContain(words);
  },
);
