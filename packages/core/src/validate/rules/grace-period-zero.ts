import { hookLength } from "../../simulate/process/hook-handler.ts";
import { joinWords } from "../../text.ts";
import { app, lines, pod } from "../examples.ts";
import { GRACE, longerGrace } from "../fixes/remedies.ts";
import { statedDrain } from "../needs.ts";
import type { Rule } from "../rule.ts";

export const gracePeriodZero: Rule = {
  id: "grace-period-zero",
  summary: "The grace period is 0, so every deletion is a forced one.",
  reason:
    "The pod's object is removed at once, while its processes still run, and they get a second or two. A StatefulSet then starts a second pod with the same identity. It is a warning, or an error if a stated drain time or a hook of known length is cut short. A pod that only sleeps is left alone.",
  example: { manifest: pod(lines(`${GRACE}: 0 # bad\n${GRACE}: 30 # good`, app())) },
  on: "pod",
  screen: ({ spec }) => spec[GRACE] === 0,
  check(pod) {
    const stops = pod.template.containers.flatMap((container) => {
      const stop = pod.stop.get(container.name);
      return stop ? [{ container, ...stop }] : [];
    });
    const [first] = stops;
    if (!first || pod.spec[GRACE] > 0) return undefined;

    const isStateful = pod.workload.controller.kind === "StatefulSet";
    const isIdle = ({ container }: (typeof stops)[number]) =>
      container.command.isTimed &&
      !container.spec.lifecycle?.preStop &&
      statedDrain(container) === undefined;
    if (!isStateful && stops.every(isIdle)) return undefined;

    const cut = stops.flatMap(({ container, isKilled, signalledAfter }) => [
      ...(hookLength(container, "preStop").ms > (signalledAfter + 1) * 1000
        ? [`${container.name}'s preStop hook`]
        : []),
      ...(isKilled && statedDrain(container) !== undefined ? [`${container.name}'s drain`] : []),
    ]);
    const hooks = stops.some(({ container }) => container.spec.lifecycle?.preStop)
      ? "preStop gets 1 s at the most, and "
      : "";
    const twin = isStateful ? " Its replacement can run beside it, with the same identity." : "";
    const loss =
      cut.length > 0
        ? `That cuts short ${joinWords(cut)}.`
        : "Whatever takes longer to finish is lost.";
    return {
      severity: cut.length > 0 ? "error" : "warning",
      path: pod.pathOf(GRACE),
      message: `A deleted pod's object goes at once, while its processes still run; ${hooks}SIGKILL follows SIGTERM by ${first.secondsGiven} s. ${loss}${twin}`,
      replay: { action: "delete" },
      fixes: () => [longerGrace(pod)],
    };
  },
};
