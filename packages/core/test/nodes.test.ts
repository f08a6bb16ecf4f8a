import { describe, expect, it } from "vitest";
import { container, entries, exec, messages, pod, refusalOf, timesOf } from "./support/pods.ts";
import { at, budget, controller, creationTimes, job, play, podTimes } from "./support/workloads.ts";

const STUBBORN = { behavior: { app: { onSigterm: "ignore" } } };
const row = ({ pods }, index = 0) => `${pods[index].ready} ${pods[index].status}`;

describe("a node's shutdown", () => {
  const node = { shutdownGracePeriod: 30, shutdownGracePeriodCriticalPods: 10 };
  const shutDown = (manifest, request = {}) =>
    play(manifest, [at(20, "shutdownNode")], { node, ...request });
  const critical = pod({ priorityClassName: "system-cluster-critical" }, { name: "agent" });

  it("is not graceful by default: no hook, no signal, and a row that stays Running", () => {
    const manifest = pod({
      containers: [container("app", { lifecycle: { preStop: exec("sleep", "5") } })],
    });
    const result = shutDown(manifest, { node: undefined, until: 200 });
    expect([...entries(result, "sigterm"), ...entries(result, "hook")]).toEqual([]);
    expect(timesOf(result, "nodeDown")).toEqual([20]);
    expect(row(result)).toBe("1/1 Running");
    expect(result.summary).toContain("graceful shutdown is off");
  });

  it.each([
    ["1.21", 143, "Failed Shutdown Shutdown"],
    ["1.22", 143, "Failed Error Terminated"],
    ["1.26", 0, "Failed Completed Terminated"],
    ["1.27", 0, "Succeeded Completed undefined"],
    ["1.38", 143, "Failed Error Terminated"],
  ])("on %s, after an exit with %i, leaves %s", (kubernetes, exitCode, expected) => {
    const result = shutDown(pod(), {
      kubernetes,
      behavior: { app: { onSigterm: { exitAfter: 2, exitCode } } },
    });
    const { phase, status, reason } = entries(result, "status").at(-1);
    expect(`${phase} ${status} ${reason}`).toBe(expected);
    expect(entries(result, "leftBehind")[0].why).toContain("until you delete it");
  });

  it("cuts a pod's grace period to the regular period", () => {
    expect(
      timesOf(shutDown(pod({ terminationGracePeriodSeconds: 300 }), STUBBORN), "sigkill"),
    ).toEqual([40]);
  });

  it.each([
    ["1.22", 40],
    ["1.23", 23],
  ])("on %s turns to critical pods at %i s", (kubernetes, t) => {
    expect(podTimes(shutDown([pod(), critical], { kubernetes }), "sigterm")).toEqual([
      "web 20",
      `agent ${t}`,
    ]);
  });

  it("says that a version or a gate leaves the setting unused", () => {
    expect(messages(shutDown(pod(), { kubernetes: "1.19" }).warnings)).toContain(
      "1.19 does not have it",
    );
    expect(messages(shutDown(pod(), { kubernetes: "1.20" }).warnings)).toContain(
      "GracefulNodeShutdown feature gate off",
    );
  });

  it("says that it guesses the priority of a class that it was not given", () => {
    expect(messages(shutDown(pod({ priorityClassName: "gold" })).assumptions)).toContain(
      '"gold" is not in the manifest',
    );
  });

  it.each([
    [{ shutdownGracePeriod: 5, shutdownGracePeriodCriticalPods: 10 }, "cannot be longer"],
    [
      {
        ...node,
        shutdownGracePeriodByPodPriority: [{ priority: 0, shutdownGracePeriodSeconds: 5 }],
      },
      "not both",
    ],
  ])("refuses %j", (settings, words) => {
    expect(refusalOf(() => shutDown(pod(), { node: settings })).message).toContain(words);
  });

  it("has a StatefulSet clean its pod up, and a Deployment leave it", () => {
    const stateful = shutDown(controller("StatefulSet"));
    expect(stateful.pods).toMatchObject([{ ending: "removed" }, { node: "node-2", ready: "1/1" }]);
    expect(entries(stateful, "leftBehind")).toEqual([]);
    const replicated = shutDown(controller("Deployment"));
    expect(replicated.pods).toMatchObject([
      { status: "Completed", ending: "steady" },
      { node: "node-2", ready: "1/1" },
    ]);
  });

  it("has what it left deleted if the node stays down", () => {
    expect(timesOf(shutDown(pod(), { until: "10m" }), "removed")[0]).toBe(20 + 300);
  });

  it("refuses a pod that is sent to it meanwhile", () => {
    const manifest = [
      controller("Deployment", {}, { nodeName: "node-1" }),
      pod({ containers: [container("slow")] }, { name: "slow" }),
    ];
    const result = shutDown(manifest, {
      behavior: { slow: { onSigterm: { exitAfter: 8 } } },
      until: 28,
    });
    expect(row(result, 1)).toBe("0/1 NodeShutdown");
  });
});

describe("a drain", () => {
  const drain = (manifest, request = {}) => play(manifest, [at(20, "drain")], request);
  const three = controller("Deployment", { replicas: 3 });

  it("moves the pods of one node, and leaves a DaemonSet's", () => {
    const result = drain([three, controller("DaemonSet", {}, {}, "agent")]);
    expect(podTimes(result, "action")).toEqual(["web-rev1-a 20"]);
    expect(result.pods[3]).toMatchObject({ name: "web-rev1-d", node: "node-2" });
    expect(result.summary).toMatch(/^The drain of node-1 takes 4\.1 s\./);
  });

  it("names the flags without which kubectl refuses", () => {
    const manifest = [
      pod({ volumes: [{ name: "tmp", emptyDir: {} }] }),
      controller("DaemonSet", {}, {}, "agent"),
    ];
    expect(entries(drain(manifest), "action")[0].why).toContain(
      "--ignore-daemonsets, --force and --delete-emptydir-data",
    );
  });

  it.each([
    [[budget({ minAvailable: 3 })], "needs 3 healthy pods and has just 3"],
    [[budget({ minAvailable: "67%" })], "needs 3 healthy pods"],
    [[budget({ maxUnavailable: 0 })], "needs 3 healthy pods"],
    [
      [budget({ maxUnavailable: 1 }), budget({ minAvailable: 1 }, "second")],
      "budgets web and second both select the pod",
    ],
  ])("is held for ever by %j", (budgets, cause) => {
    const { summary, pods } = drain([three, ...budgets]);
    expect(summary).toMatch(/^The drain of node-1 never finishes: web-rev1-a cannot be evicted/);
    expect(summary).toContain(cause);
    expect(pods).toHaveLength(3);
  });

  it.each([
    budget({ maxUnavailable: "1%" }),
    budget({ minAvailable: 3, selector: { matchLabels: { app: "other" } } }),
    { ...budget({ minAvailable: 3, selector: {} }), apiVersion: "policy/v1beta1" },
  ])("is let through by %j", (each) => {
    expect(timesOf(drain([three, each], { kubernetes: "1.24" }), "node")).toEqual([24]);
  });

  it("is held by a pod that is not even ready, unless the budget says AlwaysAllow", () => {
    const broken = { behavior: { app: { readyAfter: "never" } } };
    expect(drain([three, budget({ minAvailable: 1 })], broken).summary).toContain(
      "holds even a pod that is not ready",
    );
    const lenient = budget({ minAvailable: 1, unhealthyPodEvictionPolicy: "AlwaysAllow" });
    expect(drain([three, lenient], broken).summary).toMatch(/^The drain of node-1 takes/);
  });

  it("is held by a budget that needs a scale from a workload that has none", () => {
    expect(drain([pod(), budget({ maxUnavailable: 1 })]).summary).toContain(
      "which a bare Pod does not have",
    );
  });

  it("retries on its own 5 s beat", () => {
    const result = drain([
      controller("Deployment", { replicas: 6 }),
      budget({ maxUnavailable: 1 }),
    ]);
    expect(timesOf(result, "sigterm")).toEqual([20, 30]);
  });

  it("costs a Job a try, unless its policy ignores disruptions", () => {
    const behavior = { app: { exitAfter: 60, onSigterm: { exitCode: 143 } } };
    const rules = [{ action: "Ignore", onPodConditions: [{ type: "DisruptionTarget" }] }];
    expect(drain(job({ backoffLimit: 0 }), { behavior }).summary).toContain("BackoffLimitExceeded");
    expect(
      drain(job({ backoffLimit: 0, podFailurePolicy: { rules } }), { behavior }).summary,
    ).toContain("is complete");
  });

  it("counts the other workloads under the budget, though only one is asked for", () => {
    const canary = { ...controller("Deployment"), metadata: { name: "canary" } };
    const result = drain(
      [
        controller("Deployment"),
        canary,
        pod({}, { name: "apart", labels: {} }),
        budget({ minAvailable: 1 }),
      ],
      { workload: "web" },
    );
    expect(result.workloads.map(({ name }) => name)).toEqual([
      "Deployment/web",
      "Deployment/canary",
    ]);
    expect(result.summary).toMatch(/^The drain of node-1 takes/);
  });

  it("starts from an autoscaler's minimum, not from the default of one replica", () => {
    const spec = {
      scaleTargetRef: { kind: "Deployment", name: "web" },
      minReplicas: 3,
      maxReplicas: 9,
    };
    const result = drain([
      controller("Deployment"),
      { apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler", spec },
      budget({ minAvailable: 1 }),
    ]);
    expect(result.summary).toMatch(/^The drain of node-1 takes .* all 3 pods/);
  });

  it("says that a Job which it cuts short is complete only on a guess", () => {
    expect(drain(job(), { behavior: { app: { exitAfter: 60 } } }).summary).toContain(
      "counts as a success though it was stopped early, if app exits with 0 on SIGTERM",
    );
  });

  it("is not the news when the workload is refused", () => {
    expect(drain({ ...three, apiVersion: "apps/v1beta1" }).summary).toMatch(
      /^The API server refuses/,
    );
  });

  it("names the nodes that there are", () => {
    expect(
      refusalOf(() => play(pod(), [at(5, "drain", { node: "ip-10-0-1-7" })])).message,
    ).toContain("node-1, node-2 and node-3");
  });
});

describe("a lost node", () => {
  const lose = (manifest, request = {}, later = []) =>
    play(manifest, [at(20, "loseNode"), ...later], request);

  it("is noticed 10 s later from 1.32", () => {
    const [before, after] = ["1.31", "1.32"].map(
      (kubernetes) => creationTimes(lose(controller("Deployment"), { kubernetes }))[1],
    );
    expect(before).toBeCloseTo(20 + 340, -1);
    expect(after - before).toBe(10);
  });

  it("keeps a StatefulSet's pod Terminating, and unreplaced until it is forced away", () => {
    const stuck = lose(controller("StatefulSet"));
    expect(stuck.pods).toMatchObject([{ status: "Terminating", ending: "steady" }]);
    expect(
      creationTimes(
        lose(controller("StatefulSet"), {}, [at(500, "delete", { gracePeriodSeconds: 0 })]),
      ),
    ).toEqual([0, 500]);
  });

  it.each([
    ["a DaemonSet's pod", controller("DaemonSet"), {}],
    ["a pod that tolerates everything", pod({ tolerations: [{ operator: "Exists" }] }), {}],
    ["a pod, if it was the only node", pod(), { nodes: 1 }],
  ])("does not evict %s", (_, manifest, request) => {
    expect(row(lose(manifest, { ...request, until: "1h" }))).toBe("1/1 Running");
  });

  it("holds up a DaemonSet's rollout until it is deleted", () => {
    const outcomeAfter = (...later) =>
      lose(controller("DaemonSet"), {}, [at(100, "rollout"), ...later]).workloads[0].rollouts[0]
        .outcome;
    expect(outcomeAfter()).toBe("stuck");
    expect(outcomeAfter(at(200, "deleteNode", { node: "node-1" }))).toBe("complete");
  });

  it.each([
    [5, 3],
    [6, 6],
  ])("as one of three among %i leaves %i pods ever made", (nodes, count) => {
    const others = ["node-2", "node-3"].map((node) => at(20, "loseNode", { node }));
    expect(lose(controller("Deployment", { replicas: 3 }), { nodes }, others).pods).toHaveLength(
      count,
    );
  });

  it("cannot be lost twice", () => {
    expect(entries(lose(pod(), {}, [at(30, "loseNode")]), "noEffect")).toMatchObject([
      { t: 30, object: "Node/node-1" },
    ]);
  });
});

describe("node pressure", () => {
  const evict = (manifest, fields = {}, request = {}) =>
    play(manifest, [at(20, "pressureEvict", fields)], { ...STUBBORN, ...request });

  it.each([
    ["1.30", {}, 50],
    ["1.31", {}, 22],
    ["1.31", { gracePeriodSeconds: 60 }, 80],
    ["1.32", { gracePeriodSeconds: 60 }, 50],
  ])("on %s with %j sends SIGKILL at %i s", (kubernetes, fields, t) => {
    expect(timesOf(evict(pod(), fields, { kubernetes }), "sigkill")).toEqual([t]);
  });

  it("ignores a budget, and leaves the pod Evicted", () => {
    const result = evict([controller("Deployment"), budget({ minAvailable: 1 })]);
    expect(entries(result, "status").findLast((each) => each.pod === "web-rev1-a")).toMatchObject({
      phase: "Failed",
      reason: "Evicted",
    });
    expect(result.pods[1]).toMatchObject({ node: "node-2", ready: "1/1" });
  });

  it("has the kubelet refuse a DaemonSet's pods, ever more slowly, while disk pressure lasts", () => {
    const result = evict(controller("DaemonSet"), { resource: "ephemeral-storage" }, { nodes: 1 });
    expect(result.pods[1].summary).toContain("The node had condition: [DiskPressure]");
    expect(result.pods.length).toBeLessThan(14);
    expect(timesOf(result, "start")[1]).toBeGreaterThan(320);
  });

  it("spares a critical pod", () => {
    const result = evict(pod({ priorityClassName: "system-node-critical" }));
    expect(entries(result, "noEffect")[0].why).toContain("critical pod");
    expect(row(result)).toBe("1/1 Running");
  });

  it("keeps the replacement off the only node for five minutes", () => {
    expect(timesOf(evict(controller("Deployment"), {}, { nodes: 1 }), "start")).toEqual([1, 321]);
  });
});

it.each([
  ["1.25", []],
  ["1.26", ["PreemptionByScheduler"]],
])("a preemption on %s leaves the conditions %j", (kubernetes, reasons) => {
  const conditions = entries(play(pod(), [at(20, "preempt")], { kubernetes }), "condition");
  expect(
    conditions.filter(({ type }) => type === "DisruptionTarget").map(({ reason }) => reason),
  ).toEqual(reasons);
});
