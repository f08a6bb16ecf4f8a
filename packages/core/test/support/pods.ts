import { InputError, simulate } from "../../src/index.ts";

export const container = (name, fields = {}) => ({ name, image: "app:1", ...fields });
export const sidecar = (name, fields = {}) =>
  container(name, { restartPolicy: "Always", ...fields });
export const http = (fields = {}) => ({ httpGet: { path: "/healthz", port: 8080 }, ...fields });
export const exec = (...command) => ({ exec: { command } });

export const pod = (spec = {}, metadata = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "web", labels: { app: "web" }, ...metadata },
  spec: { containers: [container("app")], ...spec },
});

export const workload = (kind, name, spec = {}, templateMetadata = {}) => ({
  apiVersion: kind === "Job" ? "batch/v1" : "apps/v1",
  kind,
  metadata: { name },
  spec: {
    ...(kind !== "Job" && { selector: { matchLabels: { app: name } } }),
    template: { metadata: { labels: { app: name }, ...templateMetadata }, spec: pod(spec).spec },
  },
});

export const service = (spec = {}, metadata = {}) => ({
  apiVersion: "v1",
  kind: "Service",
  metadata: { name: "web", ...metadata },
  spec: { selector: { app: "web" }, ...spec },
});

/** Simulates a pod whose one container, `app`, has these fields and this behavior. */
export const runApp = (fields = {}, behavior = {}, request = {}) =>
  simulate({
    manifest: [pod({ containers: [container("app", fields)] })],
    behavior: { app: behavior },
    ...request,
  });

export const entries = ({ timeline }, kind, name = undefined) =>
  timeline.filter((entry) => entry.kind === kind && (!name || entry.container === name));

export const timesOf = (result, kind, name = undefined) =>
  entries(result, kind, name).map(({ t }) => Math.round(t));

export const messages = (notes) => notes.map(({ message }) => message).join("\n");

export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error("The input was not refused.");
}
