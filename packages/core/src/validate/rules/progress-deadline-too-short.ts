import { PROBE_KINDS } from "../../kubernetes/objects.ts";
import type { Timing } from "../../scenario/request.ts";
import { slowestPassSeconds } from "../../simulate/kubelet/probe-bounds.ts";
import type { TemplatePlan } from "../../simulate/pod-plan.ts";
import type { ContainerPlan } from "../../simulate/process/container-plan.ts";
import { hookLength } from "../../simulate/process/hook-handler.ts";
import { entriesOf } from "../../simulate/report/entries.ts";
import type { TimelineEntry } from "../../simulate/result.ts";
import { timelineOf, varied } from "../../simulate/trials/trial.ts";
import { formatSeconds } from "../../text.ts";
import { app, deployment } from "../examples.ts";
import { roundUp, set } from "../fixes/remedies.ts";
import type { PodCase } from "../pod-case.ts";
import type { Rule } from "../rule.ts";

const DEADLINE = ["spec", "progressDeadlineSeconds"];
/** More than a kubelet spends on one container; to 1.20 a startup probe waits for a sync. */
const SLACK_SECONDS = { usual: 5, startupProbe: 120 };

export const progressDeadlineTooShort: Rule = {
  id: "progress-deadline-too-short",
  summary: "A Deployment's progress deadline passes before its first pod is ready.",
  reason:
    "The rollout goes on, but `kubectl rollout status` and whatever else watches it report a failure, and may roll it back. It is an error if delays in the manifest, or stated times, add up to more than the deadline, and a warning if the earliest run still makes it.",
  example: {
    manifest: deployment(
      app(`
        readinessProbe:
          httpGet: {path: /ready, port: 8080}
          initialDelaySeconds: 90`),
      "progressDeadlineSeconds: 60 # bad\nprogressDeadlineSeconds: 180 # good",
    ),
  },
  on: "pod",
  screen: ({ workload: { controller }, template }) =>
    controller.kind === "Deployment" &&
    template.containers.reduce((sum, each) => sum + slowestStart(each), 0) >=
      controller.progressDeadlineSeconds,
  check(pod) {
    const { controller } = pod.workload;
    if (controller.kind !== "Deployment") return undefined;
    const template = varied(pod.template, {
      controller: { ...controller, replicas: 1, paused: false },
      services: [],
      // Whether liveness kills the start is another rule's question.
      container: () => ({ livenessProbe: undefined }),
    });
    const readyAt = lateReadyAt(pod, template, "typical");
    if (readyAt === undefined) return undefined;
    const isCertain = lateReadyAt(pod, template, "earliest") !== undefined;

    const seconds = roundUp(Math.max(2 * readyAt, controller.minReadySeconds + 1), 30);
    return {
      severity: isCertain ? "error" : "warning",
      path: DEADLINE,
      message: `A new pod needs ${formatSeconds(Math.round(readyAt))} to turn ready, and the progress deadline is ${formatSeconds(controller.progressDeadlineSeconds)}. ${isCertain ? "Every rollout is" : "All but the luckiest rollouts are"} reported as failed (ProgressDeadlineExceeded), though nothing stops.`,
      replay: {},
      fixes: () => [
        {
          summary: `Set progressDeadlineSeconds to ${seconds}.`,
          edits: [set(DEADLINE, seconds)],
          assumptions: ["scheduling and image pulls take less time than the start itself"],
        },
      ],
    };
  },
};

/** When the first pod turns ready, if that is after the deadline. */
function lateReadyAt(
  { bench }: PodCase,
  template: TemplatePlan,
  timing: Timing,
): number | undefined {
  const isReady = (entry: TimelineEntry) => entry.kind === "replicas" && entry.ready > 0;
  const timeline = timelineOf(bench, [template], { timing, endsWith: isReady });
  const isMissed = entriesOf(timeline, "workloadCondition").some(
    ({ reason }) => reason === "ProgressDeadlineExceeded",
  );
  return isMissed ? timeline.find(isReady)?.t : undefined;
}

/** No less than the seconds that it adds to a start. Runs that fail first are not worth bounding. */
function slowestStart(container: ContainerPlan): number {
  const { role, spec, runs } = container;
  const [run, next] = runs;
  if (next || run.unhealthyAfterMs !== Infinity) return Infinity;
  const workMs = role === "init" ? run.exit.afterMs : run.readyAfterMs;
  const probes = PROBE_KINDS.flatMap((kind) => (kind !== "liveness" && spec[`${kind}Probe`]) || []);
  return (
    (workMs + hookLength(container, "postStart").ms) / 1000 +
    (run.stated.pullTakes ?? 0) +
    probes.reduce((sum, probe) => sum + slowestPassSeconds(probe), 0) +
    SLACK_SECONDS[spec.startupProbe ? "startupProbe" : "usual"]
  );
}
