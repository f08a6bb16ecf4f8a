import * as fc from "fast-check";
import { container, exec, pod, service } from "./pods.ts";

const between = (min, max) => fc.integer({ min, max });
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const often = (arbitrary) => fc.oneof(fc.constant({}), arbitrary);

const probe = fc
  .tuple(
    fc.constantFrom(
      { httpGet: { port: 8080 } },
      { tcpSocket: { port: 8080 } },
      { grpc: { port: 8080 } },
      { httpGet: { port: "undeclared" } },
      exec("check"),
      exec("sleep", "2"),
    ),
    some({
      initialDelaySeconds: between(0, 20),
      periodSeconds: between(1, 12),
      timeoutSeconds: between(1, 4),
      failureThreshold: between(1, 6),
    }),
  )
  .map(([handler, timing]) => ({ ...handler, ...timing }));

const hook = fc.oneof(
  between(0, 40).map((seconds) => exec("sleep", String(seconds))),
  fc.constantFrom(
    exec("sh", "-c", "sleep 2; exit 1"),
    exec("sleep", "infinity"),
    { httpGet: { port: 8080 } },
    { sleep: { seconds: 0 } },
  ),
);

const exitCode = fc.constantFrom(0, 0, 1, 143);
const run = fc
  .tuple(
    often(
      some({
        readyAfter: between(0, 40),
        unhealthyAfter: between(0, 60),
        recoverAfter: between(0, 90),
      }),
    ),
    often(some({ exitAfter: between(0, 50), exitCode })),
    some({
      onSigterm: fc.oneof(fc.constant("ignore"), some({ exitAfter: between(0, 40), exitCode })),
    }),
    fc.oneof(
      { weight: 8, arbitrary: fc.constant({}) },
      {
        weight: 1,
        arbitrary: some({
          oomAfter: between(0, 40),
          pullTakes: between(0, 20),
          fails: fc.constantFrom("imagePull", "config", "start"),
        }),
      },
    ),
  )
  .map((parts) => Object.assign({}, ...parts));
const runs = fc.array(run, { minLength: 1, maxLength: 3 });

const served = fc
  .tuple(
    often(some({ startupProbe: probe, livenessProbe: probe, readinessProbe: probe })),
    often(some({ lifecycle: some({ postStart: hook, preStop: hook }) })),
  )
  .map(([probes, hooks]) => ({ ...probes, ...hooks }));
const initFields = fc.oneof(
  fc.constant({}),
  served.map((fields) => ({ ...fields, restartPolicy: "Always" })),
);

const action = fc.record(
  {
    at: between(0, 1200).map((tenths) => tenths / 10),
    do: fc.constantFrom("delete", "evict"),
    gracePeriodSeconds: between(0, 20),
  },
  { requiredKeys: ["at", "do"], noNullPrototype: true },
);

/** A valid simulate request for one random pod. */
export const scenarios = fc
  .record({
    inits: fc.array(fc.tuple(initFields, runs), { maxLength: 3 }),
    apps: fc.array(fc.tuple(served, runs), { minLength: 1, maxLength: 3 }),
    spec: some({
      restartPolicy: fc.constantFrom("Always", "OnFailure", "Never"),
      terminationGracePeriodSeconds: between(0, 40),
    }),
    deadline: fc.oneof(
      { weight: 4, arbitrary: fc.constant({}) },
      { weight: 1, arbitrary: some({ activeDeadlineSeconds: between(1, 100) }) },
    ),
    request: some({ actions: fc.array(action, { maxLength: 2 }), until: between(0, 400) }),
  })
  .map(({ inits, apps, spec, deadline, request }) => {
    const behavior = {};
    const named = (list, prefix) =>
      list.map(([fields, stated], i) => {
        behavior[`${prefix}${i}`] = stated;
        return container(`${prefix}${i}`, fields);
      });
    const containers = { initContainers: named(inits, "init"), containers: named(apps, "app") };
    return {
      manifest: [pod({ ...spec, ...deadline, ...containers }), service()],
      behavior,
      ...request,
    };
  });
