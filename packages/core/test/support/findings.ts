import { validate } from "../../src/index.ts";
import { container, http, service, workload } from "./pods.ts";

export const sleeps = (seconds) => ({ sleep: { seconds } });
export const shell = (script, program = "sh") => ({ command: [program, "-c", script] });
export const drains = (exitAfter) => ({ onSigterm: { exitAfter } });

/** Fit to stand behind `webService`. */
export const SERVER = {
  ports: [{ name: "http", containerPort: 8080 }],
  readinessProbe: http(),
  lifecycle: { preStop: sleeps(5) },
};

export const webService = (spec = {}, metadata = {}) =>
  service({ ports: [{ port: 80, targetPort: 8080 }], ...spec }, metadata);

/** A Deployment called `web`, whose first container, `app`, has these fields. */
export function web(fields = {}, podSpec = {}, spec = {}, kind = "Deployment") {
  const containers = [container("app", fields), ...(podSpec.containers ?? [])];
  const object = workload(kind, "web", { ...podSpec, containers });
  return { ...object, spec: { ...spec, ...object.spec } };
}

export const check = (objects, request = {}) =>
  validate({ manifest: JSON.parse(JSON.stringify([objects].flat())), ...request });

/** `error drain-exceeds-grace` */
export const verdictsOf = ({ findings }) =>
  findings.map(({ severity, rule }) => `${severity} ${rule}`);
