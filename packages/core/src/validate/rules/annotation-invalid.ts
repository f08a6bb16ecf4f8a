import { annotatedBehavior, annotationsOf, ignoresOf } from "../../scenario/annotations.ts";
import { app, pod } from "../examples.ts";
import { type Rule, unknownRule } from "../rule.ts";

export const annotationInvalid: Rule = {
  id: "annotation-invalid",
  summary: "A `podlife/` annotation cannot be read.",
  reason:
    "A need that is not understood is not checked, and the run would be green for the wrong reason.",
  example: {
    manifest: pod(
      app(),
      `annotations:
  podlife/ready-after: a minute # bad
  podlife/ready-after: 60s # good`,
    ),
  },
  on: "object",
  check({ source, stored }, rules) {
    const annotations = annotationsOf(source);
    const faults = [
      ...(stored ? annotatedBehavior(annotations, stored.template.spec, source.name).faults : []),
      ...ignoresOf(annotations).flatMap(({ id, path }) => {
        const cause = unknownRule(id, rules);
        return cause ? [{ path, message: `This annotation names a rule in vain: ${cause}.` }] : [];
      }),
    ];
    return faults.map((fault) => ({ severity: "warning", ...fault }));
  },
};
