import type { Service } from "../../kubernetes/objects.ts";
import { serviceName } from "../../kubernetes/objects.ts";
import { roundToMs } from "../../scenario/duration.ts";
import { formatSeconds, joinWords } from "../../text.ts";
import {
  FAILURE_CAUSES,
  type FailureCause,
  type FailureWindow,
  type ServiceResult,
} from "../result.ts";
import type { PodStory, Story } from "../story.ts";
import { answerSteps, routeSteps, serversOf } from "./pod-traffic.ts";
import { gaps, overlap, type Span, spansOf, union } from "./spans.ts";

export const CAUSES: Record<FailureCause, string> = {
  notListening: "go to a process that is not listening",
  stopped: "go to a process that has stopped",
  unhealthy: "go to a process that is unhealthy",
  nodeDown: "go to a node that is down",
  noEndpoint: "have no endpoint to go to",
  stopping: "go to a process that has had SIGTERM, and fail if it closes its port on that",
};

/** Anything shorter is below what the model can tell. */
const SHORTEST_SECONDS = 0.05;

/** Its clients go by DNS and its caches, not through a proxy. */
export const isHeadless = ({ spec }: Service): boolean => spec.clusterIP === "None";

const isLocal = ({ spec }: Service) =>
  [spec.externalTrafficPolicy, spec.internalTrafficPolicy].includes("Local");

/** For each Service that selects a simulated pod: when its requests would fail. */
export function trafficOf(stories: Story[], delay: number): ServiceResult[] {
  const selected = new Map<
    Service,
    { workloads: string[]; pods: PodStory[]; knownUntil: number }
  >();
  for (const { controller, pods, ending, untilMs } of stories.flatMap(
    ({ workloads }) => workloads,
  )) {
    for (const service of controller.template.services.filter((each) => !isHeadless(each))) {
      const group = selected.get(service) ?? { workloads: [], pods: [], knownUntil: Infinity };
      selected.set(service, group);
      group.workloads.push(controller.workload.id);
      for (const pod of pods) group.pods.push(pod);
      if (ending !== "steady") group.knownUntil = Math.min(group.knownUntil, untilMs / 1000);
    }
  }
  return [...selected].map(([service, { workloads, pods, knownUntil }]) => {
    const name = serviceName(service);
    const windows = failureWindows(service, pods, delay)
      .filter(({ from, to }) => from < knownUntil && to - from >= SHORTEST_SECONDS)
      .sort((a, b) => a.from - b.from);
    return {
      name,
      summary: `Service ${name}: ${summarize(windows, knownUntil)}${isLocal(service) ? "; its Local traffic policy can fail more, wherever a node has no ready pod" : ""}.`,
      workloads,
      windows: windows.map(({ from, to, ...window }) => ({
        from: roundToMs(from),
        ...(to <= knownUntil && to !== Infinity && { to: roundToMs(to) }),
        ...window,
        why: `Requests ${CAUSES[window.cause]}.`,
      })),
    };
  });
}

type Window = Span & Pick<FailureWindow, "cause" | "pod" | "container">;

function failureWindows(service: Service, pods: PodStory[], delay: number): Window[] {
  const routes = pods.map(({ context }) => {
    context.budget.spend("steps", Math.ceil(context.timeline.length / 20));
    const steps = routeSteps(context, service, delay);
    const hasFallback = context.release.gates.ProxyTerminatingEndpoints;
    return {
      context,
      ready: spansOf(steps, "ready"),
      fallback: hasFallback ? spansOf(steps, "fallback") : [],
    };
  });
  const noneReady = gaps(routes.flatMap(({ ready }) => ready));

  const misrouted = routes.flatMap(({ context: { pod, timeline }, ready, fallback }) => {
    const routed = union([...ready, ...overlap(fallback, noneReady)]);
    return serversOf(pod, service).flatMap((server) => {
      const answers = answerSteps(timeline, server);
      return FAILURE_CAUSES.flatMap((cause) =>
        overlap(routed, spansOf<string>(answers, cause)).map((span) => ({
          ...span,
          cause,
          pod: pod.id,
          container: server.name,
        })),
      );
    });
  });
  // Waiting for the very first pod is no outage, unless it never ends.
  const unrouted = gaps(routes.flatMap(({ ready, fallback }) => [...ready, ...fallback]))
    .filter(({ from, to }) => from > 0 || to === Infinity)
    .map((span) => ({ ...span, cause: "noEndpoint" as const }));
  return [...misrouted, ...unrouted];
}

function summarize(windows: Window[], knownUntil: number): string {
  const clauses = FAILURE_CAUSES.flatMap((cause) => {
    const spans = union(windows.filter((window) => window.cause === cause));
    const open = spans.find(({ to }) => to > knownUntil || to === Infinity);
    const closed = spans.filter((span) => span !== open);
    const seconds = closed.reduce((sum, { from, to }) => sum + to - from, 0);
    const when = [
      ...(closed.length > 0
        ? [`for ${formatSeconds(seconds)}${closed.length > 1 ? " in all" : ""}`]
        : []),
      ...(open
        ? [
            `from ${formatSeconds(open.from)} ${knownUntil === Infinity ? "on" : "to the end of the timeline"}`,
          ]
        : []),
    ];
    return when.length > 0 ? [`${joinWords(when)}, requests ${CAUSES[cause]}`] : [];
  });
  return clauses.length > 0
    ? clauses.join("; ")
    : "once it has an endpoint, no request is seen to fail";
}
