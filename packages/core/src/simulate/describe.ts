import { type Container, PROBE_KINDS, type Probe } from "../kubernetes/objects.ts";
import { type ContainerState, findContainerStatus } from "../kubernetes/pod-status.ts";
import { containerResources } from "../kubernetes/resources.ts";
import type { Pod } from "./pod.ts";
import { withoutArguments } from "./process/command.ts";
import { shownPath } from "./process/port.ts";
import type { PodDescription } from "./result.ts";

type Described = PodDescription["containers"][number];

/** What `kubectl describe pod` would show now, of the fields that bear on the pod's life. */
export function describePod(pod: Pod): PodDescription {
  const { status, deletion } = pod.api;
  const { id, incarnation, namespace, spec, workload } = pod.context.pod;
  const describeContainer = (container: Container): Described => {
    const {
      state,
      lastState,
      ready = false,
      restartCount = 0,
    } = findContainerStatus(status, container.name) ?? {};
    return {
      name: container.name,
      image: container.image.slice(0, 300),
      ...(state && { state: describeState(state) }),
      ...(lastState && { lastState: describeState(lastState) }),
      ready,
      restartCount,
      ...containerResources(container),
      probes: Object.fromEntries(
        PROBE_KINDS.flatMap((kind) => {
          const probe = container[`${kind}Probe`];
          return probe ? [[kind, describeProbe(probe)]] : [];
        }),
      ),
    };
  };
  return {
    name: id,
    ...(incarnation > 1 && { incarnation }),
    namespace,
    workload: workload.id,
    ...(pod.node && { node: pod.node.name }),
    controlledBy: pod.owner.ownerOf(pod),
    phase: status.phase,
    ...(status.reason && { reason: status.reason, message: status.message }),
    ...(deletion && {
      deletion: { at: deletion.at / 1000, gracePeriodSeconds: deletion.graceSeconds },
    }),
    initContainers: spec.initContainers.map(describeContainer),
    containers: spec.containers.map(describeContainer),
    conditions: status.conditions.map(({ type, status }) => ({ type, status })),
  };
}

function describeState({
  waiting,
  running,
  terminated,
}: ContainerState): NonNullable<Described["state"]> {
  const seconds = (ms: number | undefined) => (ms === undefined ? undefined : ms / 1000);
  if (running) return { name: "Running", startedAt: seconds(running.startedAt) };
  if (!terminated) return { name: "Waiting", reason: waiting?.reason };
  const { reason, exitCode, startedAt, finishedAt } = terminated;
  return {
    name: "Terminated",
    reason,
    exitCode,
    startedAt: seconds(startedAt),
    finishedAt: seconds(finishedAt),
  };
}

/** As kubectl words it, less a command's arguments and a path's query, which may hold secrets. */
function describeProbe(probe: Probe): string {
  const { exec, httpGet, tcpSocket, grpc } = probe;
  const handler =
    (exec && `exec [${withoutArguments(exec.command)}]`) ??
    (httpGet &&
      `http-get ${httpGet.scheme.toLowerCase()}://${httpGet.host ?? ""}:${httpGet.port}${shownPath(httpGet.path).replace(/^\/?/, "/")}`) ??
    (tcpSocket
      ? `tcp-socket ${tcpSocket.host ?? ""}:${tcpSocket.port}`
      : `grpc <pod>:${grpc?.port}`);
  return `${handler.slice(0, 200)} delay=${probe.initialDelaySeconds}s timeout=${probe.timeoutSeconds}s period=${probe.periodSeconds}s #success=${probe.successThreshold} #failure=${probe.failureThreshold}`;
}
