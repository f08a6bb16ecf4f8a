export const app = { name: "app", image: "app:1" };

export const pod = (spec) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "web" },
  spec: { containers: [app], ...spec },
});

/** A Deployment, a StatefulSet or a DaemonSet. */
export const replicated = (kind, podSpec, spec = {}) => ({
  apiVersion: "apps/v1",
  kind,
  metadata: { name: "web" },
  spec: {
    selector: { matchLabels: { app: "web" } },
    template: { metadata: { labels: { app: "web" } }, spec: pod(podSpec).spec },
    ...spec,
  },
});
