import { entriesOf } from "../../simulate/report/entries.ts";
import { answererOf } from "../../simulate/trials/probe-trials.ts";
import { ALONE, timelineOf, UNHINDERED, varied } from "../../simulate/trials/trial.ts";
import { app, lines, pod } from "../examples.ts";
import type { Rule } from "../rule.ts";
import { laterThan } from "../start-order.ts";

export const sidecarWaitsForApp: Rule = {
  id: "sidecar-waits-for-app",
  summary:
    "A sidecar's startup probe asks a container that starts only once that probe has passed.",
  reason:
    "Each then waits for the other, and the probe kills the sidecar again and again. A port is taken to be that of the container which declares it, so it is a warning.",
  example: {
    manifest: pod(
      lines(
        `initContainers:
  - name: envoy
    image: example/envoy:1
    restartPolicy: Always
    startupProbe: {httpGet: {path: /healthz, port: 8080}} # bad
    startupProbe: {httpGet: {path: /ready, port: 9901}} # good`,
        app("ports: [{containerPort: 8080}]"),
      ),
    ),
  },
  on: "container",
  screen: ({ role, spec }) => role === "sidecar" && spec.startupProbe !== undefined,
  check(sidecar, pod) {
    const { name, role, spec, path } = sidecar;
    const awaited = answererOf(pod.template, sidecar, spec.startupProbe);
    if (role !== "sidecar" || !laterThan(sidecar, pod).includes(awaited)) return undefined;
    const template = varied(pod.template, {
      ...UNHINDERED,
      ...ALONE,
      container: (each) => {
        const fields = UNHINDERED.container(each);
        return each === sidecar ? { ...fields, startupProbe: spec.startupProbe } : fields;
      },
    });
    const timeline = timelineOf(pod.bench, [template], {
      endsWith: ({ kind }) => kind === "sigterm",
    });
    if (entriesOf(timeline, "start", awaited.name).length > 0) return undefined;
    return {
      severity: "warning",
      path: [...path, "startupProbe"],
      message: `${name}'s startup probe asks a port of ${awaited.name}, which starts only once that probe has passed. Unless ${name} answers there itself, ${awaited.name} never starts.`,
      replay: {},
      fixes: () => [{ summary: `Probe a port of ${name}'s own, or make this its readinessProbe.` }],
    };
  },
};
