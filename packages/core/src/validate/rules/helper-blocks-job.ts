import { helperKindOf } from "../../scenario/helpers.ts";
import { isShell } from "../../simulate/process/command.ts";
import { type ContainerPlan, isStated } from "../../simulate/process/container-plan.ts";
import { entriesOf } from "../../simulate/report/entries.ts";
import { ONE_POD, timelineOf, UNHINDERED, varied } from "../../simulate/trials/trial.ts";
import { formatSeconds, joinWords } from "../../text.ts";
import { app, job, lines } from "../examples.ts";
import { asSidecar } from "../fixes/remedies.ts";
import type { PodCase } from "../pod-case.ts";
import type { Report, Rule } from "../rule.ts";

/** The ways in which people stop a helper by hand. */
const STOPS_HELPER =
  /quitquitquit|\/shutdown|\/quit\b|\b(?:p?kill|killall)\b|linkerd-await|scuttle/;

export const helperBlocksJob: Rule = {
  id: "helper-blocks-job",
  summary: "A helper keeps running after a Job's work is done, so the Job never completes.",
  reason:
    "A pod ends only when all of `containers` have; native sidecars are stopped for it. It is an error if the helper's command is endless or it is stated never to exit. It is a warning if it only looks like a server, by its name, image, ports or probes. A pod whose commands stop the helper by hand is left alone.",
  example: {
    manifest: job(
      lines(
        `initContainers: # good
  - {name: cloud-sql-proxy, image: example/cloud-sql-proxy:2, restartPolicy: Always} # good`,
        `${app()}  - {name: cloud-sql-proxy, image: example/cloud-sql-proxy:2} # bad`,
      ),
    ),
  },
  on: "pod",
  check(pod) {
    const { appContainers, initContainers } = pod.template;
    if (pod.workload.kind.purpose !== "complete") return undefined;
    const work = appContainers.filter((each) => !isHelper(each, pod));
    if (work.length === 0 || work.length === appContainers.length) return undefined;
    const isStoppedByHand = appContainers.some((each) => STOPS_HELPER.test(pod.textOf(each)));

    const template = varied(pod.template, {
      ...UNHINDERED,
      controller: ONE_POD,
      runs: (each) => [{ exitAfter: work.includes(each) ? 1 : "never", exitCode: 0 }],
    });
    const timeline = timelineOf(pod.bench, [template]);
    const running = appContainers.filter(
      ({ name }) => entriesOf(timeline, "exit", name).length === 0,
    );
    const helpers = running.filter((each) => !isStoppedByHand || isStated(each, "exitAfter"));
    const isCertain = (each: ContainerPlan) =>
      isStated(each, "exitAfter") || each.command.durationMs === Infinity;

    return helpers.map((helper): Report => {
      const stays = isCertain(helper)
        ? `${helper.name} never exits, so`
        : `If ${helper.name} runs until it is stopped, then`;
      return {
        severity: isCertain(helper) ? "error" : "warning",
        path: helper.path,
        message: `${stays} the pod stays Running after ${joinWords(work.map(({ name }) => name))} is done, and the Job ${fateOf(pod)}.`,
        replay: {},
        fixes: () => [asSidecar(pod, helper, initContainers.length)],
      };
    });
  },
};

function isHelper(container: ContainerPlan, { template }: PodCase): boolean {
  const { runs, spec, command } = container;
  if (runs.some(({ exit }) => exit.afterMs !== Infinity)) return false;
  if (isStated(container, "exitAfter") || command.durationMs === Infinity) return true;
  // A script may well watch for the end of the work, and a first container with a port is the work.
  return (
    !isShell(spec.command) &&
    (helperKindOf(spec) !== undefined || container !== template.appContainers[0])
  );
}

function fateOf({ workload: { controller }, spec }: PodCase): string {
  const deadline =
    (controller.kind === "Job" && controller.activeDeadlineSeconds) || spec.activeDeadlineSeconds;
  return deadline ? `runs into its deadline of ${formatSeconds(deadline)}` : "never completes";
}
