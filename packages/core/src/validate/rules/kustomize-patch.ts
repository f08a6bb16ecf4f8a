import type { Rule } from "../rule.ts";

export const kustomizePatch: Rule = {
  id: "kustomize-patch",
  summary: "An object is a Kustomize patch, so only the names of its fields are checked.",
  reason:
    "A patch is whole only once it is laid over its base. A workload with no selector and no image is taken for one, with a note; one with an image but no labels, with a warning. That is not done beside a whole workload or in the output of Helm. What a kustomization names as a patch, or has `$patch`, gets no finding.",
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
    patch && patch !== "certain"
      ? {
          severity: patch === "likely" ? "info" : "warning",
          path: [],
          message:
            "This looks like a Kustomize patch, so only the names of its fields were checked. Pipe kustomize build into podlife validate for the rest. If it is meant to be whole, the API server refuses it.",
        }
      : undefined,
};
