import { describe, expect, it } from "vitest";
import { simulate } from "../src/index.ts";
import { container, entries, messages, refusalOf, sidecar, timesOf } from "./support/pods.ts";
import { at, controller, creationTimes, job, play, podTimes } from "./support/workloads.ts";

const rolloutOf = (manifest, request = {}, action = {}) =>
  play(manifest, [at(60, "rollout", action)], request).workloads[0].rollouts[0];
const rolling = (rollingUpdate) => ({ strategy: { rollingUpdate } });
const updating = (rollingUpdate) => ({ updateStrategy: { rollingUpdate } });
const NEVER_READY = { behavior: { app: { readyAfter: "never" } } };

describe("a Deployment", () => {
  it.each([
    // Surge rounds up and unavailability down; terminating pods come on top of both.
    [1, {}, 1, 2],
    [10, {}, 8, 18],
    [10, rolling({ maxSurge: "100%", maxUnavailable: 0 }), 10, 20],
    [10, rolling({ maxSurge: 0, maxUnavailable: "5%" }), 9, 11],
    [3, rolling({ maxSurge: 0, maxUnavailable: 7 }), 0, 6],
    [3, { strategy: { type: "Recreate" } }, 0, 3],
  ])(
    "of %i with %j keeps %i ready and has up to %i alive",
    (replicas, spec, fewestReady, mostAlive) => {
      expect(rolloutOf(controller("Deployment", { replicas, ...spec }))).toMatchObject({
        outcome: "complete",
        fewestReady,
        mostAlive,
      });
    },
  );

  it("says how long Recreate leaves it with no ready pod", () => {
    const { secondsWithNoneReady, seconds } = rolloutOf(
      controller("Deployment", { strategy: { type: "Recreate" } }),
    );
    expect(secondsWithNoneReady).toBeGreaterThan(3 + 5);
    expect(secondsWithNoneReady).toBeCloseTo(seconds, 0);
  });

  it("counts its deadline from the last progress, not from the start", () => {
    const spec = {
      replicas: 5,
      progressDeadlineSeconds: 10,
      ...rolling({ maxSurge: 1, maxUnavailable: 0 }),
    };
    const rollout = rolloutOf(controller("Deployment", spec));
    expect(rollout.seconds).toBeGreaterThan(25);
    expect(rollout.deadlineExceededAt).toBeUndefined();
  });

  it("misses its deadline, and still completes", () => {
    const rollout = rolloutOf(
      controller("Deployment", { progressDeadlineSeconds: 10 }),
      {},
      { behavior: { app: { readyAfter: 30 } } },
    );
    expect(rollout).toMatchObject({
      outcome: "complete",
      deadlineExceededAt: expect.closeTo(70.5, 0),
    });
  });

  it("is followed to its deadline when new pods never turn ready, and keeps the old ones", () => {
    const result = play(controller("Deployment", { replicas: 3 }), [
      at(60, "rollout", NEVER_READY),
    ]);
    expect(result.workloads[0].rollouts).toMatchObject([
      { outcome: "stuck", fewestReady: 3, mostAlive: 4 },
    ]);
    expect(result.summary).toContain("never completes (ProgressDeadlineExceeded at 11 min 1 s)");
    expect(entries(result, "sigterm")).toEqual([]);
  });

  it("ends its story though flapping pods put the deadline off", () => {
    const manifest = controller("Deployment", { minReadySeconds: 60 });
    const { workloads } = play(manifest, [], { behavior: { app: { exitAfter: 10, exitCode: 1 } } });
    expect(workloads[0]).toMatchObject({ ending: "repeating" });
    expect(workloads[0].until).toBeLessThan(600);
  });

  it.each([
    [{ replicas: 0 }, "has no pod, as it asks for none"],
    [{ paused: true }, "has no pod, as it is paused"],
  ])("with %j says that it %s", (spec, words) => {
    expect(simulate({ manifest: [controller("Deployment", spec)] }).summary).toBe(
      `Deployment/web ${words}.`,
    );
  });

  it("marks one pod of each course as a sample", () => {
    const { pods } = play(controller("Deployment", { replicas: 50 }), [at(60, "rollout")]);
    expect(pods).toHaveLength(100);
    expect(pods.filter(({ isSample }) => isSample).map(({ name }) => name)).toEqual([
      "web-rev1-a",
      "web-rev2-a",
    ]);
  });

  it("rolls out 500 replicas within the limits, and refuses 6,000 before it starts", () => {
    expect(rolloutOf(controller("Deployment", { replicas: 500 }))).toMatchObject({
      outcome: "complete",
      fewestReady: 375,
    });
    expect(
      refusalOf(() => play(controller("Deployment", { replicas: 6000 }), [])).message,
    ).toContain("ask for 6000 pods");
  });

  it("names the pods that there are when an action names another", () => {
    const { message } = refusalOf(() =>
      play(controller("Deployment"), [at(9, "delete", { pod: "web-7d4b9c-x2x" })]),
    );
    expect(message).toBe('At 9 s: Pod "web-7d4b9c-x2x" matches nothing; there is web-rev1-a.');
  });
});

describe("a StatefulSet", () => {
  it("counts ordinals from its start, and tells pods of one name apart", () => {
    const { pods } = play(controller("StatefulSet", { replicas: 2, ordinals: { start: 5 } }), [
      at(30, "delete"),
    ]);
    expect(pods.map(({ name, incarnation }) => [name, incarnation])).toEqual([
      ["web-5", undefined],
      ["web-6", undefined],
      ["web-5", 2],
    ]);
  });

  it("runs two pods of one name at once after a forced deletion", () => {
    const result = play(controller("StatefulSet"), [at(30, "delete", { gracePeriodSeconds: 0 })]);
    expect(entries(result, "start")[1].t).toBeLessThan(entries(result, "exit")[0].t);
  });

  it("gives a deleted pod below the partition the old revision again", () => {
    const manifest = controller("StatefulSet", { replicas: 2, ...updating({ partition: 1 }) });
    const { pods } = play(manifest, [at(30, "rollout"), at(60, "delete", { pod: "web-0" })]);
    expect(pods.slice(2).map(({ name, revision }) => `${name} ${revision}`)).toEqual([
      "web-1 2",
      "web-0 1",
    ]);
  });

  it("with OnDelete updates only what is deleted", () => {
    const manifest = controller("StatefulSet", { updateStrategy: { type: "OnDelete" } });
    expect(rolloutOf(manifest).outcome).toBe("stuck");
    expect(play(manifest, [at(30, "rollout"), at(60, "delete")]).pods[1]).toMatchObject({
      revision: 2,
      ready: "1/1",
    });
  });

  it("replaces several at a time only with the feature gate", () => {
    const manifest = controller("StatefulSet", { replicas: 4, ...updating({ maxUnavailable: 2 }) });
    expect(rolloutOf(manifest, { kubernetes: "1.34" }).fewestReady).toBe(3);
    expect(
      rolloutOf(manifest, { kubernetes: "1.34", featureGates: { MaxUnavailableStatefulSet: true } })
        .fewestReady,
    ).toBe(2);
  });

  it("says that a bad revision blocks the one that would mend it", () => {
    const actions = [at(30, "rollout", NEVER_READY), at(60, "rollout", { behavior: {} })];
    const result = play(controller("StatefulSet"), actions);
    expect(result.workloads[0].rollouts.map(({ outcome }) => outcome)).toEqual([
      "superseded",
      "stuck",
    ]);
    expect(entries(result, "waiting").at(-1).why).toContain("delete it by hand");
    expect(
      play(controller("StatefulSet"), [...actions, at(90, "delete")]).workloads[0].rollouts[1]
        .outcome,
    ).toBe("complete");
  });
});

describe("a DaemonSet", () => {
  it.each([
    [{}, 9, 10],
    [updating({ maxUnavailable: "25%" }), 7, 10],
    [updating({ maxUnavailable: 0, maxSurge: "20%" }), 10, 14],
  ])(
    "on ten nodes with %j keeps %i ready and has up to %i alive",
    (spec, fewestReady, mostAlive) => {
      expect(rolloutOf(controller("DaemonSet", spec), { nodes: 10 })).toMatchObject({
        outcome: "complete",
        fewestReady,
        mostAlive,
      });
    },
  );

  it("stops a bad rollout at the first node", () => {
    expect(rolloutOf(controller("DaemonSet"), { nodes: 4 }, NEVER_READY)).toMatchObject({
      outcome: "stuck",
      fewestReady: 3,
    });
  });

  it("says how many nodes were assumed", () => {
    expect(messages(play(controller("DaemonSet"), []).assumptions)).toContain(
      "The cluster has 1 node",
    );
  });
});

describe("a Job", () => {
  const failing = (exitCode = 1) => ({ behavior: { app: { exitAfter: 1, exitCode } } });
  const backOffs = (result) =>
    entries(result, "waiting").map(({ backOffSeconds }) => backOffSeconds);
  const policy = (...rules) => ({ podFailurePolicy: { rules } });
  const onCodes = (action, operator, ...values) => ({ action, onExitCodes: { operator, values } });

  it("fails after seven pods by default", () => {
    const result = play(job(), [], failing());
    expect(result.pods).toHaveLength(7);
    expect(result.summary).toContain(
      "BackoffLimitExceeded: it has 7 failed pods, and backoffLimit is 6",
    );
  });

  it.each([
    ["1.27", 360],
    ["1.28", 600],
  ])("on %s backs off for at most %i s", (kubernetes, cap) => {
    expect(backOffs(play(job({ backoffLimit: 8 }), [], { ...failing(), kubernetes }))).toEqual([
      10,
      20,
      40,
      80,
      160,
      320,
      cap,
      cap,
    ]);
  });

  it("is followed to its limit when it restarts in place", () => {
    const result = play(job({}, { restartPolicy: "OnFailure" }), [], failing());
    expect(result.pods).toMatchObject([{ restarts: 6, ending: "removed" }]);
  });

  it("does not wait for a limit that a missing image never reaches", () => {
    const result = play(job({}, { restartPolicy: "OnFailure" }), [], {
      behavior: { app: { fails: "imagePull" } },
    });
    expect(result.workloads[0].until).toBeLessThan(200);
    expect(result.summary).toContain("has not finished");
  });

  it("takes the first rule that matches", () => {
    const rules = policy(onCodes("Count", "In", 3), onCodes("FailJob", "NotIn", 1));
    const podsAfter = (exitCode) =>
      play(job({ backoffLimit: 1, ...rules }), [], failing(exitCode)).pods.length;
    expect([1, 3, 4].map(podsAfter)).toEqual([2, 2, 1]);
  });

  it("ends the story of failures that are ignored for ever", () => {
    const { workloads, pods } = play(job(policy(onCodes("Ignore", "In", 1))), [], failing());
    expect(workloads[0].ending).toBe("repeating");
    expect(pods.length).toBeLessThan(30);
  });

  it("is cut short by its deadline in the middle of a back-off", () => {
    const result = play(job({ activeDeadlineSeconds: 25 }), [], failing());
    expect(creationTimes(result)).toEqual([0, 11]);
    expect(result.summary).toContain("fails at 25 s with DeadlineExceeded");
  });

  it("completes though its sidecar exits with an error", () => {
    const behavior = { app: { exitAfter: 5 }, proxy: { onSigterm: { exitCode: 1 } } };
    expect(play(job({}, { initContainers: [sidecar("proxy")] }), [], { behavior }).summary).toMatch(
      /^Job\/batch is complete/,
    );
  });

  it("stops at maxFailedIndexes", () => {
    const spec = {
      completions: 9,
      parallelism: 1,
      completionMode: "Indexed",
      backoffLimitPerIndex: 0,
      maxFailedIndexes: 1,
    };
    const result = play(job(spec), [], failing());
    expect(result.pods.map(({ name }) => name)).toEqual(["batch-0-a", "batch-1-a"]);
    expect(result.summary).toContain("MaxFailedIndexesExceeded");
  });

  it("creates nothing while suspended", () => {
    expect(simulate({ manifest: [job({ suspend: true })] }).summary).toBe(
      "Job/batch has no pod, as it is suspended.",
    );
  });

  it("warns that a second run is never reached under Never", () => {
    const result = play(job(), [], { behavior: { app: [{ exitCode: 1 }, { exitCode: 0 }] } });
    expect(messages(result.warnings)).toContain("runs are counted per pod");
  });

  it("is what one run of a CronJob is", () => {
    const spec = { completions: 2 };
    const cronJob = {
      ...job(),
      kind: "CronJob",
      spec: { schedule: "@daily", jobTemplate: { spec: job(spec).spec } },
    };
    const [run, plain] = [cronJob, job(spec)].map((each) => simulate({ manifest: [each] }));
    expect(timesOf(run, "exit")).toEqual(timesOf(plain, "exit"));
    expect(run.pods.map(({ name }) => name)).toEqual(["batch-run-a", "batch-run-b"]);
  });
});

it.each([
  [
    "StatefulSet",
    { ports: [{ name: "http-management-port", containerPort: 80 }] },
    /^create Pod web-0 in StatefulSet web failed error: Pod "web-0" is invalid/,
  ],
  ["Deployment", { image: "app:1 " }, /^Error creating: Pod "web-rev1-a" is invalid/],
])("a %s can be accepted and never get a pod", (kind, fields, message) => {
  const result = play(controller(kind, {}, { containers: [container("app", fields)] }), [], {
    kubernetes: "1.33",
  });
  expect(entries(result, "event").filter(({ reason }) => reason === "FailedCreate")).toMatchObject([
    { message: expect.stringMatching(message) },
  ]);
  expect(result.summary).toContain("is accepted, but never gets a pod");
});

it.each(["ReplicaSet", "ReplicationController"])("a %s replaces a pod at once", (kind) => {
  const manifest = controller(kind, { replicas: 2 }, { containers: [container("app")] });
  if (kind === "ReplicationController")
    Object.assign(manifest, {
      apiVersion: "v1",
      spec: { ...manifest.spec, selector: { app: "web" } },
    });
  const result = play(manifest, [at(20, "delete")]);
  expect(creationTimes(result)).toEqual([0, 0, 20]);
  expect(podTimes(result, "removed")).toEqual(["web-a 24"]);
});
