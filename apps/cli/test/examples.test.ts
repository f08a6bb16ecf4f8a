import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { podlife, ROOT, simulated } from "./podlife.ts";

const SIDECAR = ["examples/sidecar/pod.yaml", "--scenario", "examples/sidecar/scenario.yaml"];
const DATABASE = ["--scenario", "examples/slow-database/scenario.yaml"];

it("sidecar: both Killing events come at once, and the sidecar's signal only after the app's exit", () => {
  const { times } = simulated(...SIDECAR);
  expect(times({ reason: "Killing" })).toEqual([10, 10]);
  expect(times({ kind: "sigterm", container: "app" })).toEqual([10]);
  expect(times({ kind: "exit", container: "app" })).toEqual([20]);
  expect(times({ kind: "sigterm", container: "logshipper" })).toEqual([20]);
});

it("slow postStart: the process runs while the status says ContainerCreating", () => {
  const { times, result } = simulated("examples/slow-post-start/pod.yaml");
  expect(times({ kind: "start" })).toEqual([1]);
  expect(times({ status: "Running" })).toEqual([13]);
  expect(result.summary).toContain(
    "kubectl shows ContainerCreating until its postStart hook returns",
  );
});

it("slow database: liveness kills it before it listens", () => {
  const { times } = simulated("examples/slow-database/without-startup-probe.yaml", ...DATABASE);
  expect(times({ kind: "sigterm", cause: "liveness" }).slice(0, 3)).toEqual([9, 18, 27]);
  expect(times({ state: "listening" })).toEqual([]);
});

it("slow database: a startup probe lets it start", () => {
  const { times, result } = simulated(
    "examples/slow-database/with-startup-probe.yaml",
    ...DATABASE,
  );
  expect(times({ type: "Ready", status: "True" })).toEqual([33]);
  expect(result.pods[0].restarts).toBe(0);
});

it("rollout: without a preStop hook, each old pod fails requests for as long as proxies lag", () => {
  const { result } = simulated(
    "examples/rollout/deployment.yaml",
    "--rollout-at",
    "30s",
    "--propagation-delay",
    "5s",
  );
  expect(result.workloads[0].rollouts).toMatchObject([{ outcome: "complete", fewestReady: 3 }]);
  expect(result.services[0].windows.map(({ from, to }) => Math.round(to - from))).toEqual([
    5, 5, 5,
  ]);
});

it("the README shows what the first example prints", () => {
  const [shown] = podlife(["simulate", ...SIDECAR]).stdout.split("\nAssumed");
  expect(shown).toContain("logshipper gets SIGTERM");
  expect(readFileSync(`${ROOT}README.md`, "utf8")).toContain(shown);
});
