import { describe, expect, it } from "vitest";
import { podSpecSchema } from "../src/kubernetes/objects.ts";
import { formatQuantity, storedQuantity } from "../src/kubernetes/quantity.ts";
import {
  containerResources,
  podResources,
  podResourcesSchema,
} from "../src/kubernetes/resources.ts";
import { resolveRelease } from "../src/kubernetes/versions/release.ts";

const asking = (name, cpu, more = {}) => ({ name, resources: { requests: { cpu } }, ...more });
const limited = (name, limits) => ({ name, resources: { limits } });
const proxy = asking("proxy", "100m", { restartPolicy: "Always" });
const [migrate, app] = [asking("migrate", "500m"), asking("app", 0.3)];

function resourcesOf(spec, overhead = undefined, version = "1.34") {
  const result = podResources(podSpecSchema.parse(spec), resolveRelease(version, {}), overhead);
  expect(podResourcesSchema.parse(result)).toEqual(result);
  return {
    qos: result.qos,
    ...Object.fromEntries(result.resources.map((each) => [each.name, each])),
  };
}

it.each([
  [0.1, "100m"],
  ["1000m", "1"],
  ["0.0001", "1m"],
  ["1.5Gi", "1536Mi"],
  ["0.1Gi", "107374182400m"],
  ["1024Mi", "1Gi"],
  ["1500M", "1500M"],
  ["12e7", "120e6"],
  ["9007199254740993", "9007199254740993"],
])("writes %s as %s", (written, canonical) => {
  expect(formatQuantity(storedQuantity(written))).toBe(canonical);
});

it("defaults a container's requests from its limits", () => {
  expect(
    containerResources({
      resources: { requests: { cpu: 0.25 }, limits: { cpu: 1, memory: "0.5Gi" } },
    }),
  ).toEqual({
    requests: { cpu: "250m", memory: "512Mi" },
    limits: { cpu: "1", memory: "512Mi" },
  });
});

describe("a pod's request", () => {
  it("counts the sidecars before an init container, and not those after it", () => {
    expect(
      resourcesOf({ initContainers: [proxy, migrate], containers: [app] }).cpu.request,
    ).toMatchObject({
      value: "600m",
      source: "init-peak",
      setBy: ["migrate", "proxy"],
      why: "500m (migrate) + 100m (proxy), the peak while init container migrate runs; the containers that run afterwards add up to 400m.",
    });
    expect(
      resourcesOf({ initContainers: [migrate, proxy], containers: [app] }).cpu.request.value,
    ).toBe("500m");
  });

  it("is an exact sum", () => {
    const { cpu } = resourcesOf({ containers: [asking("a", 0.1), asking("b", 0.2)] });
    expect(cpu.request).toMatchObject({ value: "300m", source: "steady-state" });
  });

  it("gains the overhead, which a limit does only if there is one", () => {
    const { cpu, memory } = resourcesOf(
      { containers: [limited("app", { cpu: 1 })] },
      { cpu: "250m", memory: "120Mi" },
    );
    expect([cpu.request.value, cpu.limit.value, memory.request.value, memory.limit]).toEqual([
      "1250m",
      "1250m",
      "120Mi",
      undefined,
    ]);
  });

  it("is the pod's own, which defaults to its containers' and then to its limit", () => {
    const spec = { containers: [app], resources: { limits: { cpu: 1, memory: "1Gi" } } };
    const { cpu, memory } = resourcesOf(spec);
    expect(cpu).toMatchObject({
      request: { value: "300m" },
      limit: { value: "1", source: "pod-level" },
      uncapped: [],
    });
    expect(memory.request).toMatchObject({ value: "1Gi", source: "pod-level" });
    expect(resourcesOf(spec, undefined, "1.33").memory).toBeUndefined();
  });
});

it("says which container leaves the pod uncapped and Burstable", () => {
  const { qos, cpu } = resourcesOf({
    initContainers: [{ name: "init" }],
    containers: [limited("app", { cpu: 1, memory: "1Gi" })],
  });
  expect(qos).toEqual({ class: "Burstable", why: "init has no cpu or memory limit." });
  expect(cpu.limit.why).toBe("1 (app). It is no enforced cap, as init has no limit.");
});

it("takes a template that was never validated", () => {
  expect(resourcesOf({}).qos.class).toBe("BestEffort");
  expect(resourcesOf({ containers: [asking("", "-1")] }).cpu.request.value).toBe("-1");
});
