import type { Probe } from "../../kubernetes/objects.ts";
import type { ContainerPlan } from "../../simulate/process/container-plan.ts";
import { attemptMs, timesOut } from "../../simulate/process/probe-handler.ts";
import { answererOf } from "../../simulate/trials/probe-trials.ts";
import { formatMs } from "../../text.ts";
import { app, pod } from "../examples.ts";
import { set } from "../fixes/remedies.ts";
import { effectOfFailing, handlersOf } from "../handlers.ts";
import type { PodCase } from "../pod-case.ts";
import type { Report, Rule } from "../rule.ts";

export const probeExceedsTimeout: Rule = {
  id: "probe-exceeds-timeout",
  summary: "A probe takes longer than its `timeoutSeconds`, so it never passes.",
  reason:
    "The timeout is 1 s unless it is set, and from 1.20 it also holds for exec probes. It is an error if the command sleeps that long, or if `probeTakes` is stated; for an exec probe before 1.20, a warning.",
  example: {
    manifest: pod(
      app(`
        readinessProbe:
          exec: {command: [sh, -c, "sleep 2; test -e /tmp/ready"]}
          timeoutSeconds: 5 # good`),
    ),
  },
  on: "container",
  screen: (container, pod) =>
    handlersOf(container).some(({ probe }) => probe && isSlow(probe, container, pod)),
  check: (container, pod) =>
    handlersOf(container).flatMap((handler): Report[] => {
      const { probe, title } = handler;
      const ms = probe ? lengthOf(probe, container, pod) : 0;
      const effect = ms > 0 && effectOfFailing(handler, container, pod);
      if (!probe || !effect || !isSlow(probe, container, pod)) return [];
      const isEnforced = !probe.exec || pod.bench.release.gates.ExecProbeTimeout;
      const path = [...handler.path, "timeoutSeconds"];
      const seconds = Math.ceil((2 * ms) / 1000);
      const takes = ms === Infinity ? "never ends" : `takes ${formatMs(ms)}`;
      const longer = {
        summary: `Set timeoutSeconds to ${seconds}.`,
        edits: [set(path, seconds)],
        assumptions: [`an attempt never takes more than ${seconds} s`],
      };
      return [
        {
          severity: isEnforced ? "error" : "warning",
          path: pod.isWritten(path) ? path : handler.path,
          message: `${container.name}'s ${title} ${takes}, and times out after ${probe.timeoutSeconds} s every time${isEnforced ? "" : " under containerd, though not under Docker"}: ${effect}.`,
          replay: {},
          fixes: () => [
            ms === Infinity ? { summary: "Make the command check once, and exit." } : longer,
          ],
        },
      ];
    }),
};

const lengthOf = (probe: Probe, container: ContainerPlan, { template }: PodCase) =>
  attemptMs(probe, answererOf(template, container, probe).runs[0]);

const isSlow = (probe: Probe, container: ContainerPlan, pod: PodCase) =>
  timesOut(probe, lengthOf(probe, container, pod));
