import { periodFor, shutdownPeriods } from "../../simulate/nodes/shutdown.ts";
import { measureStop } from "../../simulate/trials/stop-trial.ts";
import { app, lines, pod } from "../examples.ts";
import { GRACE } from "../fixes/remedies.ts";
import { statedDrain } from "../needs.ts";
import type { Rule } from "../rule.ts";

export const graceExceedsNodeShutdown: Rule = {
  id: "grace-exceeds-node-shutdown",
  summary: "The grace period is longer than a node that shuts down will wait.",
  reason:
    "In a graceful node shutdown a pod gets its own grace period or its priority's share of the node's, whichever is shorter. This needs the `node` settings. It is an error if a stated drain time or a preStop hook is cut short, and a warning if nothing is stated.",
  example: {
    node: { shutdownGracePeriod: 60, shutdownGracePeriodCriticalPods: 20 },
    manifest: pod(lines(`${GRACE}: 300 # bad\n${GRACE}: 40 # good`, app())),
  },
  on: "pod",
  screen: ({ bench, spec }) =>
    shutdownPeriods(bench.nodeSettings, bench.release).some(({ seconds }) => seconds < spec[GRACE]),
  check(pod) {
    const { bench, template, workload, spec } = pod;
    const period = periodFor(workload.priority, shutdownPeriods(bench.nodeSettings, bench.release));
    if (!period) return undefined;
    const shutdown = measureStop(bench, template, { by: "shutdownNode" });
    const losers = template.containers.flatMap((container) => {
      const [usual, now] = [pod.stop.get(container.name), shutdown.get(container.name)];
      if (!usual || !now) return [];
      const isCut = (now.isKilled && !usual.isKilled) || (now.isPreStopCut && !usual.isPreStopCut);
      const isInDoubt =
        statedDrain(container) === undefined &&
        container.role === "app" &&
        now.secondsGiven < usual.secondsGiven;
      return isCut || isInDoubt ? [{ name: container.name, isCut, now, usual }] : [];
    });
    const loser = losers.find(({ isCut }) => isCut) ?? losers[0];
    if (!loser) return undefined;

    const { name, isCut, now, usual } = loser;
    const isRankKnown = workload.priority !== undefined;
    const given = `${name} has ${now.secondsGiven} s after SIGTERM, not ${usual.secondsGiven} s`;
    const outcome = isCut
      ? `, and ${now.isKilled ? "is killed" : "its preStop hook is cut short"}.`
      : ". If it needs more, it is killed.";
    const rank = isRankKnown ? "" : " Its PriorityClass is not in the manifest, and is taken as 0.";
    return {
      severity: isCut && isRankKnown ? "error" : "warning",
      path: pod.pathOf(GRACE),
      message: `A node that shuts down gives ${period.of} ${period.seconds} s, and this pod asks for ${spec[GRACE]} s. Then ${given}${outcome}${rank}`,
      related: pod.ties.classes.filter(
        ({ source }) => source.kind === "PriorityClass" && source.name === spec.priorityClassName,
      ),
      replay: { action: "shutdownNode" },
      fixes: () => [
        {
          summary: `Raise the kubelet's period for ${period.of} to ${spec[GRACE]} s, or make the pod stop within ${period.seconds} s.`,
        },
      ],
    };
  },
};
