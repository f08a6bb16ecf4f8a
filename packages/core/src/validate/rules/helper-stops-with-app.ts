import { helperKindOf, mainContainers } from "../../scenario/helpers.ts";
import type { ContainerPlan } from "../../simulate/process/container-plan.ts";
import { hookLength } from "../../simulate/process/hook-handler.ts";
import { measureStop } from "../../simulate/trials/stop-trial.ts";
import { formatSeconds } from "../../text.ts";
import { app, lines, pod } from "../examples.ts";
import { asSidecar } from "../fixes/remedies.ts";
import { statedDrain } from "../needs.ts";
import type { PodCase } from "../pod-case.ts";
import type { Rule } from "../rule.ts";

const ASSUMED_DRAIN_SECONDS = 5;
/** Proxies that outlast SIGTERM by themselves, and flags with which others do. */
const LINGERS =
  /^(?:istio|linkerd)-proxy |sigterm-delay|term[_-]timeout|terminationDrainDuration|EXIT_ON_ZERO|shutdown-grace/i;
const LOSSES = {
  proxy: "it has no proxy",
  shipper: "what it logs is not shipped",
  other: "it runs alone",
};

export const helperStopsWithApp: Rule = {
  id: "helper-stops-with-app",
  summary: "A proxy or a log shipper is stopped together with its app, and is gone before it.",
  reason:
    "All of `containers` get SIGTERM side by side; only a native sidecar waits for the app. A helper is known by its name or image, so it is a warning. Unless the app has a preStop hook or a stated drain time, only well-known proxies and shippers are reported, and the app is taken to need 5 s.",
  example: {
    manifest: pod(
      lines(
        `initContainers: # good
  - {name: cloud-sql-proxy, image: example/cloud-sql-proxy:2, restartPolicy: Always} # good`,
        `${app()}  - {name: cloud-sql-proxy, image: example/cloud-sql-proxy:2} # bad`,
      ),
      "annotations: {podlife/drain-time: 20s}",
    ),
  },
  yieldsTo: ["grace-period-zero", "init-needs-later-proxy"],
  on: "container",
  check(helper, pod) {
    const kind =
      helper.role === "app" &&
      pod.workload.kind.purpose !== "complete" &&
      helperKindOf(helper.spec);
    if (!kind || mayLinger(helper, pod)) return undefined;
    const mains = mainContainers(pod.spec.containers, pod.workload.name);
    if (mains.includes(helper.spec)) return undefined;
    const apps = pod.template.appContainers.filter(({ spec }) => mains.includes(spec));

    const unstated = apps.filter(
      (each) => statedDrain(each) === undefined && !each.lacksSigtermHandler,
    );
    const drain = { onSigterm: { exitAfter: ASSUMED_DRAIN_SECONDS } };
    const assumptions = [
      {},
      ...(kind === "other" ? [] : [Object.fromEntries(unstated.map(({ name }) => [name, drain]))]),
    ];
    for (const assumed of assumptions) {
      const stop = measureStop(pod.bench, pod.template, { assumed });
      const gapTo = ({ name }: ContainerPlan) =>
        Math.round(
          (stop.get(name)?.exitedAfter ?? 0) - (stop.get(helper.name)?.exitedAfter ?? Infinity),
        );
      const outliver = apps.find((each) => gapTo(each) > 0 && !each.lacksSigtermHandler);
      if (!outliver) continue;
      const premise =
        outliver.name in assumed
          ? `${outliver.name} needs ${ASSUMED_DRAIN_SECONDS} s to finish`
          : `${outliver.name} needs it to the end`;
      return {
        severity: "warning",
        path: helper.path,
        message: `${helper.name} is stopped together with ${outliver.name}, not after it. If ${premise}, then for its last ${formatSeconds(gapTo(outliver))} ${LOSSES[kind]}.`,
        replay: { assumed, action: "delete" },
        fixes: () => [
          asSidecar(
            pod,
            helper,
            pod.template.initContainers.length,
            `Give ${helper.name} a preStop hook that waits for ${outliver.name}.`,
          ),
        ],
      };
    }
    return undefined;
  },
};

const mayLinger = (helper: ContainerPlan, pod: PodCase): boolean =>
  !hookLength(helper, "preStop").isKnown ||
  (statedDrain(helper) === undefined && LINGERS.test(`${helper.name} ${pod.textOf(helper)}`));
