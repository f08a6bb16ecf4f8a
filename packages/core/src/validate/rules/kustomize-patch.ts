import type { Rule } from "../rule.ts";

export const kustomizePatch: Rule = {
  id: "kustomize-patch",
  summary: "An object is a Kustomize patch, so only the names of its fields are checked.",
  reason:
    "A patch is whole only once it is laid over its base. A workload with no selector, and no labels or no image, is taken for one, and this note says so. A file that a `kustomization.yaml` in the input names as a patch gets no note.",
  example: {
    manifest: `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  selector: # good
    matchLabels: {app: web} # good
  template: # good
    metadata: # good
      labels: {app: web} # good
    spec: # good
      containers: [{name: app, image: example/app:1}] # good
`,
  },
  on: "object",
  check: ({ patch }) =>
    patch === "presumed"
      ? {
          severity: "info",
          path: [],
          message:
            "This looks like a Kustomize patch, so only the names of its fields were checked. Pipe kustomize build into podlife validate for the rest. On its own it cannot be applied.",
        }
      : undefined,
};
