import * as fc from "fast-check";
import { shell, sleeps, webService } from "./findings.ts";
import { container, exec, workload } from "./pods.ts";
import { budget } from "./workloads.ts";

export const SECRET = "hunter2";

const between = (min, max) => fc.integer({ min, max });
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const rarely = (arbitrary) => fc.oneof({ weight: 5, arbitrary: fc.constant({}) }, arbitrary);
const merged = (...parts) => fc.tuple(...parts).map((each) => Object.assign({}, ...each));

const probe = merged(
  fc.constantFrom(
    {
      httpGet: {
        path: `/healthz?token=${SECRET}`,
        port: 8080,
        httpHeaders: [{ name: "Key", value: SECRET }],
      },
    },
    { httpGet: { path: `/ready;key=${SECRET}`, port: "http" } },
    { tcpSocket: { port: 8080 } },
    exec("redis-cli", "-a", SECRET, "ping"),
    exec("sh", "-c", `sleep 2; check ${SECRET}`),
  ),
  some({
    initialDelaySeconds: between(1, 70),
    periodSeconds: between(1, 12),
    timeoutSeconds: between(1, 4),
    failureThreshold: between(1, 6),
  }),
);

const hook = fc.oneof(
  between(1, 50).map(sleeps),
  between(1, 50).map((seconds) => exec("sh", "-c", `notify ${SECRET}; sleep ${seconds}`)),
  fc.constantFrom(exec("sleep", "20"), exec("sleep 5"), { tcpSocket: { port: 8080 } }),
);

const basics = merged(
  some({
    env: fc.constant([{ name: "DB", value: `mysql://root:${SECRET}@127.0.0.1/db` }]),
    resources: fc.constantFrom(
      { limits: { cpu: 1, memory: "1Gi" } },
      { requests: { memory: "4Gi" } },
    ),
  }),
  rarely(
    fc.constantFrom(
      shell(`login ${SECRET} && server`),
      shell(`login ${SECRET}\nserver\n`, "bash"),
      { command: ["tail", "-F", "log"] },
    ),
  ),
);

const running = merged(
  basics,
  some({
    ports: fc.constantFrom([{ containerPort: 8080 }], [{ name: "http", containerPort: 8080 }]),
    livenessProbe: probe,
    readinessProbe: probe,
    lifecycle: merged(some({ preStop: hook }), rarely(some({ postStart: hook }))),
  }),
  rarely(some({ startupProbe: probe })),
  rarely(
    fc.constantFrom(
      { imagePulPolicy: "Always" },
      { terminationGracePeriodSeconds: 60 },
      { enviroment: [{ name: "A", value: SECRET }] },
    ),
  ),
);

const optional = (arbitrary) => fc.array(arbitrary, { maxLength: 1 });
const named = (name, fields, extra = {}) =>
  fields.map((each) => container(name, { ...each, ...extra }));

const podSpec = fc
  .tuple(
    optional(basics),
    optional(running),
    running,
    optional(fc.oneof(basics, running)),
    some({ terminationGracePeriodSeconds: fc.constantFrom(0, 5, 20, 60) }),
  )
  .map(([inits, sidecars, app, helpers, rest]) => ({
    ...rest,
    ...(inits.length + sidecars.length > 0 && {
      initContainers: [
        ...named("migrate", inits),
        ...named("logs", sidecars, { restartPolicy: "Always" }),
      ],
    }),
    containers: [container("app", app), ...named("cloud-sql-proxy", helpers)],
  }));

const deployment = fc
  .tuple(
    podSpec,
    some({
      replicas: between(1, 3),
      progressDeadlineSeconds: fc.constantFrom(60, 600),
      strategy: fc.constantFrom({ rollingUpdate: { maxUnavailable: 1 } }, { type: "Recreate" }),
    }),
  )
  .map(([spec, fields]) => {
    const object = workload("Deployment", "web", spec);
    return { ...object, spec: { ...fields, ...object.spec } };
  });
const job = podSpec.map((spec) => workload("Job", "web", { ...spec, restartPolicy: "Never" }));

const companions = fc.tuple(
  optional(
    fc.constantFrom(
      webService(),
      webService({ selector: { app: "wbe" } }),
      webService({ ports: [{ port: 80, targetPort: "http" }] }),
    ),
  ),
  optional(fc.constantFrom(budget({ minAvailable: 2 }), budget({ maxUnavailable: 0 }))),
);

/** Objects that are likely to have several faults, with secrets in them, and what to judge them under. */
export const faultyManifests = fc.record({
  objects: fc
    .tuple(fc.oneof(deployment, deployment, job), companions)
    .map((each) => JSON.parse(JSON.stringify(each.flat(2)))),
  settings: merged(
    fc.record({
      kubernetes: fc.constantFrom(
        "1.17",
        "1.20",
        "1.25",
        "1.28",
        "1.29",
        "1.34",
        "1.36",
        "1.36",
        "1.36",
      ),
    }),
    some({
      behavior: some({
        app: some({ readyAfter: between(0, 120), onSigterm: some({ exitAfter: between(0, 50) }) }),
      }),
    }),
    rarely(fc.constant({ node: { shutdownGracePeriod: 25 } })),
  ),
});
