import type { Rule } from "../rule.ts";
import { dropReports } from "../troubles.ts";

export const jobFieldDropped: Rule = {
  id: "job-field-dropped",
  summary: "A CronJob keeps a field that the Jobs made from it lose.",
  reason:
    "The gate is checked when each Job is created, so the stored CronJob looks right and its Jobs are not. The severity is that of `field-dropped`.",
  example: {
    kubernetes: "1.28",
    manifest: `apiVersion: batch/v1
kind: CronJob
metadata:
  name: report
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      podReplacementPolicy: Failed # bad
      template:
        spec:
          restartPolicy: Never
          containers: [{name: app, image: example/app:1}]
`,
  },
  on: "object",
  check: ({ losses }) => dropReports(losses, "dropped-from-job"),
};
