import type { Probe } from "../../kubernetes/objects.ts";
import type { Release } from "../../kubernetes/versions/release.ts";
import { toMs } from "../../scenario/duration.ts";
import { fillIn, formatMs } from "../../text.ts";
import { LATENCIES } from "../latencies.ts";
import type { PodContext } from "../pod-context.ts";
import { POD_IP } from "../pod-plan.ts";
import { NEEDS_SHELL, needsShell, readCommand, withoutArguments } from "./command.ts";
import type { ContainerPlan, RunPlan } from "./container-plan.ts";
import { findListener, probePort, shownPath } from "./port.ts";
import type { Process } from "./process.ts";

export interface ProbeOutcome {
  /** The kubelet discards an error; it is neither a pass nor a failure. */
  result: "success" | "failure" | "error";
  takesMs: number;
  /** The kubelet's words, for the event. */
  output: string;
  /** Ours, for the why. */
  cause: string;
}

export interface ProbeHandler {
  /** Whose process answers. */
  target: ContainerPlan;
  attempt(process: Process | undefined, at: number): ProbeOutcome;
}

const success = (takesMs: number): ProbeOutcome => ({
  result: "success",
  takesMs,
  output: "",
  cause: "",
});
const failure = (takesMs: number, output: string, cause: string): ProbeOutcome => ({
  result: "failure",
  takesMs,
  output,
  cause,
});
export const probeError = (output: string, cause: string): ProbeOutcome => ({
  result: "error",
  takesMs: 0,
  output,
  cause,
});

/** How long the process, or the command, needs for one attempt. */
export function attemptMs({ exec, tcpSocket }: Probe, run: RunPlan, isHung = false): number {
  const answerMs = isHung ? Infinity : toMs(run.stated.probeTakes ?? 0);
  if (!exec) return tcpSocket ? 0 : answerMs;
  // A command that only sleeps or looks at a file does not ask the app.
  const { isTimed, durationMs } = readCommand(exec.command);
  return isTimed ? durationMs : Math.max(durationMs, answerMs);
}

export const timesOut = ({ exec, timeoutSeconds }: Probe, ms: number): boolean =>
  ms + (exec ? LATENCIES.exec : 0) >= timeoutSeconds * 1000;

const tooSlow = (takesMs: number, probe: Probe) =>
  `it ${takesMs === Infinity ? "gets no answer" : `takes ${formatMs(takesMs)}`}, and timeoutSeconds is ${probe.timeoutSeconds}`;

/** Models the kubelet's exec, HTTP, TCP and gRPC probers. */
export function probeHandler(
  { pod, release }: Pick<PodContext, "pod" | "release">,
  container: ContainerPlan,
  probe: Probe,
): ProbeHandler {
  if (probe.exec) return execHandler(release, container, probe, probe.exec.command);
  const always = (outcome: ProbeOutcome) => ({ target: container, attempt: () => outcome });
  if (probe.grpc && !release.gates.GRPCContainerProbe) {
    const output = `missing probe handler for ${pod.name}_${pod.namespace}(<uid>):${container.name}`;
    return always(probeError(output, "the feature gate GRPCContainerProbe is off"));
  }
  const port = probePort(probe);
  const listener = findListener(pod, container, port);
  if (listener) return networkHandler(release, listener.container, probe, listener.port);
  return always(
    probeError(
      `strconv.Atoi: parsing "${port}": invalid syntax`,
      `${container.name} declares no port named ${port}`,
    ),
  );
}

/** Without `ExecProbeTimeout` the runtime's timeout is an error, which is tried three times. */
export const RUNTIME_TIMEOUT = "<the runtime's timeout>";

function execTimeout(release: Release, probe: Probe, command: string, runMs: number): ProbeOutcome {
  const seconds = probe.timeoutSeconds;
  if (release.gates.ExecProbeTimeout) {
    const output = fillIn(release.kubelet.execTimeoutOutput, { command, seconds });
    return failure(seconds * 1000, output, tooSlow(runMs, probe));
  }
  const cause = `${tooSlow(runMs, probe)}; without ExecProbeTimeout, containerd's timeout is an error`;
  return {
    ...probeError(RUNTIME_TIMEOUT, cause),
    takesMs: 3 * (seconds * 1000 + LATENCIES.exec),
  };
}

function execHandler(
  release: Release,
  target: ContainerPlan,
  probe: Probe,
  argv: string[],
): ProbeHandler {
  const command = readCommand(argv);
  const shown = withoutArguments(argv);

  function attempt(process: Process | undefined, at: number): ProbeOutcome {
    if (!process || process.exit) {
      return probeError(
        "rpc error: code = Unknown desc = failed to exec in container: container is in CONTAINER_EXITED state",
        `${target.name} has exited`,
      );
    }
    if (needsShell(argv)) {
      return probeError(
        `rpc error: code = Unknown desc = failed to exec in container: failed to start exec "<id>": OCI runtime exec failed: exec failed: unable to start container process: exec: "${shown}": <no such file>`,
        NEEDS_SHELL,
      );
    }
    const runMs = attemptMs(probe, process.plan, process.isHungAt(at));
    const takesMs = runMs + LATENCIES.exec;
    if (timesOut(probe, runMs)) return execTimeout(release, probe, shown, runMs);
    if (command.exitCode !== undefined) {
      const cause = `its command exits with ${command.exitCode}`;
      return command.exitCode === 0 ? success(takesMs) : failure(takesMs, "", cause);
    }
    if (!process.isUpAt(at)) return failure(takesMs, "", `${target.name} is not up yet`);
    return process.isHealthyAt(at)
      ? success(takesMs)
      : failure(takesMs, "", `${target.name} is unhealthy`);
  }
  return { target, attempt };
}

function networkHandler(
  release: Release,
  target: ContainerPlan,
  probe: Probe,
  port: number,
): ProbeHandler {
  const { httpGet, grpc, timeoutSeconds } = probe;
  const timeoutMs = timeoutSeconds * 1000;
  const address = `${POD_IP}:${port}`;
  const path = httpGet && shownPath(httpGet.path).replace(/^\/?/, "/");
  const url = `${httpGet?.scheme.toLowerCase()}://${address}${path}`;
  const request = httpGet ? `${fillIn(release.kubelet.httpErrorPrefix, { url })}: ` : "";

  function attempt(process: Process | undefined, at: number): ProbeOutcome {
    if (!process?.isListeningAt(at)) {
      const cause = `nothing listens on port ${port}`;
      // The gRPC client keeps dialling until its time is up.
      const dialled = `timeout: failed to connect service "${address}" within ${timeoutSeconds}s: context deadline exceeded`;
      return grpc
        ? failure(timeoutMs, dialled, cause)
        : failure(0, `${request}dial tcp ${address}: connect: connection refused`, cause);
    }
    // The kernel accepts a connection however ill the process is.
    if (probe.tcpSocket) return success(0);

    const takesMs = attemptMs(probe, process.plan, process.isHungAt(at));
    if (timesOut(probe, takesMs)) {
      const output = grpc
        ? `timeout: health rpc did not complete within ${timeoutSeconds}s`
        : `${request}context deadline exceeded (Client.Timeout exceeded while awaiting headers)`;
      return failure(timeoutMs, output, tooSlow(takesMs, probe));
    }
    if (process.isHealthyAt(at)) return success(takesMs);
    const output = grpc
      ? 'service unhealthy (responded with "NOT_SERVING")'
      : "HTTP probe failed with statuscode: 503";
    return failure(takesMs, output, `${target.name} is unhealthy`);
  }
  return { target, attempt };
}
