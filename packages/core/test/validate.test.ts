import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError, LIMITS, simulate, validate, validateResultSchema } from "../src/index.ts";
import { admitWorkload } from "../src/kubernetes/admission.ts";
import { WORKLOAD_KINDS } from "../src/kubernetes/kinds.ts";
import { resolveRelease } from "../src/kubernetes/versions/release.ts";
import { app, pod, replicated } from "./support/manifests.ts";
import { readLines } from "./support/recorded.ts";

const probe = { tcpSocket: { port: 80 } };
const withApp = (fields) => pod({ containers: [{ ...app, ...fields }] });
const sidecar = {
  name: "proxy",
  image: "proxy:1",
  restartPolicy: "Always",
  startupProbe: probe,
  readinessProbe: probe,
};
const check = (object, kubernetes, featureGates = {}) =>
  validate({ manifest: [object], kubernetes, featureGates });
const admit = (object, version) =>
  admitWorkload(object, object.kind, WORKLOAD_KINDS.get(object.kind), resolveRelease(version, {}));

function onlyFinding(object, kubernetes) {
  const { findings } = check(object, kubernetes);
  expect(findings).toHaveLength(1);
  return findings[0];
}

it("places each fault, in the order of the manifest, and counts what it passes over", () => {
  const manifest = `kind: ConfigMap
---
apiVersion: serving.knative.dev/v1
kind: Service
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
    - name: app
      image: app:1
      readynessProbe: {}
      ports: [{containerPort: 70000}]
`;
  const result = validate({ manifest, kubernetes: "v1.29.4-eks-1a2b" });
  expect(validateResultSchema.parse(result)).toEqual(result);
  expect(result).toMatchObject({
    kubernetes: "1.29",
    accepted: false,
    summary: "2 errors. Kubernetes 1.29 refuses the workload.",
    passedOver: { ConfigMap: 1, Service: 1 },
    findings: [
      { rule: "field-unknown", object: "Pod/web", line: 13, column: 7 },
      {
        rule: "api-rejects",
        path: "spec.containers[0].ports[0].containerPort",
        line: 14,
        column: 16,
      },
    ],
  });
});

describe("a lost field", () => {
  it("names the gate and the components that would keep it", () => {
    const object = withApp({ startupProbe: probe });
    expect(onlyFinding(object, "1.16")).toMatchObject({
      rule: "field-dropped",
      severity: "error",
      message: expect.stringMatching(/StartupProbe=true on kube-apiserver and kubelet.*from 1\.18/),
    });
    expect(check(object, "1.16", { StartupProbe: true }).findings).toEqual([]);
  });

  it("names the version that has it, and the gate there", () => {
    const { message } = onlyFinding(
      pod({ initContainers: [{ ...app, name: "proxy", restartPolicy: "Always" }] }),
      "1.27",
    );
    expect(message).toMatch(
      /from 1\.28 with the SidecarContainers feature gate.*by default from 1\.29/,
    );
  });

  it.each([
    ["1.18", "1.19", { securityContext: { seccompProfile: { type: "RuntimeDefault" } } }],
    ["1.25", "1.26", { schedulingGates: [{ name: "a" }] }],
    ["1.35", "1.36", { schedulingGroup: { podGroupName: "a" } }],
    ["1.36", "1.37", { volumes: [{ name: "v", emptyDir: { mode: 448 } }] }],
  ])("is unknown on %s and known on %s", (before, since, spec) => {
    const isUnknown = (version) =>
      check(pod(spec), version).findings.some(({ rule }) => rule === "field-unknown");
    expect([before, since].map(isUnknown)).toEqual([true, false]);
  });

  it("is a warning if the workload runs as written, and nothing if it was the default", () => {
    const updateStrategy = { type: "RollingUpdate", rollingUpdate: { maxUnavailable: 2 } };
    expect(onlyFinding(replicated("StatefulSet", {}, { updateStrategy }), "1.34").severity).toBe(
      "warning",
    );
    expect(check(replicated("StatefulSet", {}, { minReadySeconds: 0 }), "1.22").findings).toEqual(
      [],
    );
  });

  it("stays in a CronJob, and is dropped from its Jobs", () => {
    const job = { suspend: true, template: { spec: pod({ restartPolicy: "Never" }).spec } };
    const object = {
      ...pod({}),
      apiVersion: "batch/v1",
      kind: "CronJob",
      spec: { schedule: "@daily", jobTemplate: { spec: job } },
    };
    expect(onlyFinding(object, "1.21").rule).toBe("job-field-dropped");
    expect(admit(object, "1.21").outcome.stored.controller.suspend).toBe(false);
  });

  it("leaves the items after it where they are in the manifest", () => {
    const volumes = [{ name: "model", image: { reference: "model:1" } }, { name: "Data" }];
    const object = pod({
      volumes,
      containers: [{ ...app, volumeMounts: [{ name: "model", mountPath: "/m" }] }],
    });
    expect(check(object, "1.34").findings.map(({ path }) => path)).toEqual([
      "spec.volumes[1].name",
      "spec.volumes[0]",
    ]);
  });
});

it.each([
  ["1.24", "api-rejects", pod({ initContainers: [sidecar] }), "SidecarContainers"],
  [
    "1.27",
    "field-unknown",
    pod({ initContainers: [sidecar] }),
    "may not be set for init containers",
  ],
  ["1.28", "api-rejects", pod({ initContainers: [sidecar] }), "SidecarContainers=true"],
  [
    "1.28",
    "field-dropped",
    replicated("StatefulSet", { initContainers: [sidecar] }),
    "refuses every pod",
  ],
  [
    "1.29",
    "api-rejects",
    withApp({ lifecycle: { preStop: { sleep: { seconds: 5 } } } }),
    "PodLifecycleSleepAction=true",
  ],
  [
    "1.34",
    "field-unknown",
    withApp({ livenessProbe: { httpget: { port: 80 } } }),
    "did you mean httpGet?",
  ],
  ["1.34", "field-unknown", withApp({ image: undefined, imag: "app:1" }), "image: Required value"],
  [
    "1.34",
    "api-rejects",
    replicated("Deployment", { restartPolicy: "never" }),
    'supported values: "Always".',
  ],
])("gives one finding for one mistake on %s: %s", (version, rule, object, words) => {
  expect(onlyFinding(JSON.parse(JSON.stringify(object)), version)).toMatchObject({
    rule,
    message: expect.stringContaining(words),
  });
});

describe("a template that is stored though its pods are refused", () => {
  const mounting = { containers: [{ ...app, volumeMounts: [{ name: "data", mountPath: "/d" }] }] };

  it("is accepted, and an error", () => {
    const object = replicated("StatefulSet", mounting);
    expect(check(object, "1.33")).toMatchObject({
      accepted: true,
      findings: [{ rule: "api-rejects", severity: "error" }],
    });
    expect(admit(object, "1.33").outcome.stored.refusePod("web-0").message).toBe(
      'Pod "web-0" is invalid: spec.containers[0].volumeMounts[0].name: Not found: "data"',
    );
  });

  it("counts a StatefulSet's claims as volumes", () => {
    const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
    const object = replicated("StatefulSet", mounting, {
      volumeClaimTemplates: [{ metadata: { name: "data" }, spec }],
    });
    expect(["1.33", "1.34"].flatMap((version) => check(object, version).findings)).toEqual([]);
  });

  it.each([
    [
      "spec.template.spec.containers[0].image",
      replicated("Deployment", { containers: [{ ...app, image: "app:1 " }] }),
    ],
    ["metadata.name", { ...replicated("StatefulSet", {}), metadata: { name: "a".repeat(60) } }],
  ])("can be any version's, by %s", (path, object) => {
    expect(check(object, "1.36")).toMatchObject({ accepted: true, findings: [{ path }] });
  });
});

it.each([
  ["CronJob", "batch/v1beta1", "1.24", "1.25"],
  ["CronJob", "batch/v1", "1.21", "1.20"],
  ["PodDisruptionBudget", "policy/v1beta1", "1.24", "1.25"],
  ["RuntimeClass", "node.k8s.io/v1", "1.20", "1.19"],
  ["PriorityClass", "scheduling.k8s.io/v1beta1", "1.21", "1.22"],
])("knows that %s %s is served by %s and not by %s", (kind, apiVersion, serving, other) => {
  const isRefused = (version) =>
    check({ apiVersion, kind }, version).findings.some(({ path }) => path === "apiVersion");
  expect([serving, other].map(isRefused)).toEqual([false, true]);
});

it.each([
  ["Deploymnet", "apps/v1"],
  ["Pod.", "v1"],
  ["", "v1"],
])("does not pass over the mistyped kind %j", (kind, apiVersion) => {
  expect(check({ apiVersion, kind }, "1.34")).toMatchObject({
    accepted: false,
    findings: [{ path: "kind" }],
  });
});

it.each(["1.22", "1.34"])("shows no secret on %s", (kubernetes) => {
  const secretProbe = { httpGet: { port: 80, httpHeaders: [{ name: "X-Key: hunter2" }] } };
  const manifest = [
    withApp({
      env: [
        { name: "DB=hunter2" },
        { name: "A", value: "hunter2", valueFrom: { secretKeyRef: { name: "a", key: "b" } } },
      ],
    }),
    withApp({ env: [{ name: "PIN", value: 20_242_024 }, "DB=hunter2"] }),
    withApp({ livenessProbe: secretProbe, image: " https://me:hunter2@example.com/app" }),
    pod({
      initContainers: [{ ...app, name: "init", livenessProbe: { exec: { command: ["hunter2"] } } }],
    }),
  ];
  const result = validate({ manifest, kubernetes });
  expect(result.findings).toHaveLength(7);
  expect(JSON.stringify(result)).not.toMatch(/hunter2|20242024/);
});

it.each([
  ["an empty manifest", { manifest: "---\n# nothing\n" }, "The manifest is empty"],
  ["a misspelt request", { manifest: "", kubernets: "1.30" }, 'unknown field "kubernets"'],
  [
    "too many workloads",
    { manifest: Array(LIMITS.workloads + 1).fill(pod({})) },
    "1001 workloads; the limit is 1000",
  ],
  [
    "too many containers",
    { manifest: [pod({ containers: Array(101).fill(app) })] },
    "the limit is 100",
  ],
  [
    "too many findings",
    { manifest: [withApp({ args: Array(20_001).fill(1) })] },
    "limit of 20000 faults",
  ],
])("refuses %s", (_, request, cause) => {
  expect(() => validate(request)).toThrow(cause);
});

it("never crashes on a mangled workload, and refuses the same ones as simulate", async () => {
  const samples = readLines("admission/faults.jsonl").map(({ manifest }) => manifest);
  const slotsOf = (value) =>
    typeof value === "object" && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
      : [];
  const junk = fc.constantFrom(
    null,
    "",
    "x",
    "1e999999",
    -1,
    0,
    0.5,
    true,
    [],
    [null],
    [[]],
    {},
    { constructor: 1 },
  );
  const versions = fc.constantFrom("1.16", "1.24", "1.28", "1.33", "1.38");
  const { SEED = 1, RUNS = 1000 } = process.env;

  await fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.nat(),
      junk,
      versions,
      (sample, pick, value, kubernetes) => {
        const object = structuredClone(sample);
        const slots = slotsOf(object).filter(([owner, key]) => owner !== object || key !== "kind");
        const [owner, key] = slots[pick % slots.length];
        owner[key] = value;
        const { accepted, findings } = check(object, kubernetes);
        expect(
          accepted ||
            findings.some(
              ({ severity, rule }) => severity === "error" || rule === "kustomize-patch",
            ),
        ).toBe(true);
        if (findings.some(({ rule }) => rule === "field-unknown")) return;
        try {
          const { timeline } = simulate({ manifest: [object], kubernetes, until: 0.001 });
          expect(timeline.some(({ kind, t }) => kind === "rejected" && t === 0)).toBe(!accepted);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      },
    ),
    { seed: Number(SEED), numRuns: Number(RUNS) },
  );
});

it.each(["value:hunter2", "value: abc,hunter2", "PASSWORD=hunter2: x"])(
  "does not echo the key that %s makes of a value",
  (fields) => {
    const manifest = `apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers:\n  - name: app\n    image: app:1\n    env: [{name: X, ${fields}}]\n`;
    const result = validate({ manifest });
    expect(result.findings).toMatchObject([{ rule: "field-unknown", line: 8 }]);
    expect(JSON.stringify(result)).not.toContain("hunter2");
  },
);

it.each(["1.27", "1.28"])(
  "names the gate that the value needs, not just the field, on %s",
  (kubernetes) => {
    const adviceFor = (restartPolicy) =>
      validate({
        manifest: [pod({ initContainers: [{ name: "setup", image: "app:1", restartPolicy }] })],
        kubernetes,
      }).findings[0].message;
    expect(adviceFor("Always")).toContain("SidecarContainers");
    expect(adviceFor("Never")).toContain("from 1.34 with the ContainerRestartRules feature gate");
  },
);
