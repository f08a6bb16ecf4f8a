import type * as Api from "../api.generated.ts";
import {
  checkNotNegative,
  checkOneOf,
  type FieldErrors,
  forbidden,
  invalid,
  invalidFor,
  required,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import { DEFAULT_GRACE_SECONDS, HOOK_KINDS, PROBE_KINDS, type ProbeKind } from "../objects.ts";
import type { Release } from "../versions/release.ts";
import { headerName, port } from "./formats.ts";
import type { PodScope } from "./pod-scope.ts";
import { upToValue } from "./values.ts";

const HANDLERS = ["exec", "httpGet", "tcpSocket", "grpc", "sleep"] as const;
const PROBE_NUMBERS = [
  "initialDelaySeconds",
  "timeoutSeconds",
  "periodSeconds",
  "successThreshold",
  "failureThreshold",
] as const;

const numbered = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, i) => `${prefix}${i + 1}`);
const LINUX_SIGNALS = [
  ..."ABRT ALRM BUS CHLD CLD CONT FPE HUP ILL INT IO IOT KILL PIPE POLL PROF PWR QUIT SEGV STKFLT STOP SYS TERM TRAP TSTP TTIN TTOU URG USR1 USR2 VTALRM WINCH XCPU XFSZ RTMIN RTMAX".split(
    " ",
  ),
  ...numbered("RTMIN+", 15),
  ...numbered("RTMAX-", 14),
]
  .map((name) => `SIG${name}`)
  .sort();

export function* checkProbesAndHooks(
  container: Api.Container,
  path: FieldPath,
  scope: PodScope,
): FieldErrors {
  const { spec, release } = scope;
  for (const kind of HOOK_KINDS) {
    const hook = container.lifecycle?.[kind];
    if (hook) yield* checkHook(hook, [...path, "lifecycle", kind], scope);
  }
  const signal = container.lifecycle?.stopSignal;
  const signalPath = [...path, "lifecycle", "stopSignal"];
  if (signal !== undefined && !spec.os) {
    yield forbidden(signalPath, "may not be set for containers with empty `spec.os.name`");
  } else if (signal !== undefined) {
    yield* checkOneOf(
      signalPath,
      signal,
      spec.os?.name === "windows" ? ["SIGKILL", "SIGTERM"] : LINUX_SIGNALS,
    );
  }
  for (const kind of PROBE_KINDS) {
    const probe = container[`${kind}Probe`];
    if (probe) yield* checkProbe(probe, kind, [...path, `${kind}Probe`], release);
  }
}

function* checkProbe(
  probe: Api.Probe,
  kind: ProbeKind,
  path: FieldPath,
  release: Release,
): FieldErrors {
  yield* checkHandler(probe, path, release);
  yield* checkNotNegative(path, probe, ...PROBE_NUMBERS);
  const { terminationGracePeriodSeconds: grace, successThreshold } = probe;
  const gracePath = [...path, "terminationGracePeriodSeconds"];
  if (grace !== undefined && grace <= 0 && release.apiServer.refusesZeroProbeGrace)
    yield invalid(gracePath, grace, "must be greater than 0");
  if (grace !== undefined && kind === "readiness")
    yield invalid(gracePath, grace, "must not be set for readinessProbes");
  if (kind !== "readiness" && successThreshold && successThreshold !== 1) {
    yield invalid([...path, "successThreshold"], successThreshold, "must be 1");
  }
}

function* checkHook(
  hook: Api.LifecycleHandler,
  path: FieldPath,
  { spec, path: specPath, isPod, release }: PodScope,
): FieldErrors {
  yield* checkHandler(hook, path, release);
  if (HANDLERS.find((type) => type in hook) !== "sleep") return;
  const seconds = hook.sleep?.seconds ?? 0;
  const written = spec.terminationGracePeriodSeconds ?? DEFAULT_GRACE_SECONDS;
  const grace = isPod && written < 0 ? 1 : written;
  const allowsZero = release.gates.PodLifecycleSleepActionAllowZero;
  if (seconds >= (allowsZero ? 0 : 1) && seconds <= grace) return;

  const range = `must be ${allowsZero ? "non-negative" : "greater than 0"} and less than terminationGracePeriodSeconds (${grace})`;
  const namesGate = !allowsZero && release.apiServer.namesZeroSleepGate;
  const detail = namesGate
    ? `${range}. Enable AllowPodLifecycleSleepActionZeroValue feature gate for zero sleep.`
    : range;
  const needs = seconds > grace ? [...specPath, "terminationGracePeriodSeconds"] : undefined;
  yield { ...invalid([...path, "sleep"], seconds, detail), ...(needs && { needs }) };
}

function* checkHandler(
  handler: Api.Probe & Api.LifecycleHandler,
  path: FieldPath,
  release: Release,
): FieldErrors {
  const [first, ...others] = HANDLERS.filter((type) => handler[type]);
  if (!first) yield required(path, "must specify a handler type");
  if (first === "exec" && !handler.exec?.command?.length)
    yield required([...path, "exec", "command"]);
  if (first === "httpGet" || first === "tcpSocket" || first === "grpc") {
    const value = handler[first]?.port ?? 0;
    yield* invalidFor([...path, first, "port"], value, port(value, release));
  }
  if (first === "httpGet") {
    const { scheme, httpHeaders = [] } = handler.httpGet ?? {};
    yield* checkOneOf([...path, first, "scheme"], scheme || "HTTP", ["HTTP", "HTTPS"]);
    for (const [i, { name = "" }] of httpHeaders.entries()) {
      yield* invalidFor(
        [...path, first, "httpHeaders", i, "name"],
        upToValue(name),
        headerName(name),
      );
    }
  }
  for (const type of others)
    yield forbidden([...path, type], "may not specify more than 1 handler type");
}
