import { pod } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const documentUnreadable: Rule = {
  id: "document-unreadable",
  summary: "A document is not YAML, not an object, or an unrendered template.",
  reason:
    "It cannot be checked, so the run must not pass. The other documents are checked all the same. This error cannot be turned off or put in a baseline; exclude the file instead.",
  example: {
    manifest: `apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: web}\n---\n${pod(`
      containers:
        - name: app
          image: {{ .Values.image }} # bad
          image: example/app:1 # good`)}`,
  },
  on: "document",
};
