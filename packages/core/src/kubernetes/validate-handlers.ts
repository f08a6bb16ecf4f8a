import { checkOneOf, type FieldError, forbidden, invalid, required } from "./field-error.ts";
import type { FieldPath } from "./field-path.ts";
import type { Hook, Probe, ProbeKind } from "./objects.ts";

const HANDLERS = ["exec", "httpGet", "tcpSocket", "grpc", "sleep"] as const;
const PROBE_NUMBERS = [
  "initialDelaySeconds",
  "timeoutSeconds",
  "periodSeconds",
  "successThreshold",
  "failureThreshold",
] as const;

export function* checkProbe(probe: Probe, kind: ProbeKind, path: FieldPath): Generator<FieldError> {
  yield* checkHandler(probe, path);
  for (const field of PROBE_NUMBERS) {
    if (probe[field] < 0) {
      yield invalid([...path, field], probe[field], "must be greater than or equal to 0");
    }
  }
  const grace = probe.terminationGracePeriodSeconds;
  const gracePath = [...path, "terminationGracePeriodSeconds"];
  if (grace !== undefined && grace <= 0) yield invalid(gracePath, grace, "must be greater than 0");
  if (grace !== undefined && kind === "readiness") {
    yield invalid(gracePath, grace, "must not be set for readinessProbes");
  }
  if (kind !== "readiness" && probe.successThreshold !== 1) {
    yield invalid([...path, "successThreshold"], probe.successThreshold, "must be 1");
  }
}

export function* checkHook(
  hook: Hook,
  graceSeconds: number,
  path: FieldPath,
): Generator<FieldError> {
  yield* checkHandler(hook, path);
  const seconds = hook.sleep?.seconds ?? 0;
  if (seconds < 0 || seconds > graceSeconds) {
    const detail = `must be non-negative and less than terminationGracePeriodSeconds (${graceSeconds})`;
    yield invalid([...path, "sleep"], seconds, detail);
  }
}

function* checkHandler(handler: Partial<Probe & Hook>, path: FieldPath): Generator<FieldError> {
  const [first, ...others] = HANDLERS.filter((type) => handler[type]);
  if (!first) yield required(path, "must specify a handler type");
  for (const type of others) {
    yield forbidden([...path, type], "may not specify more than 1 handler type");
  }
  if (first === "exec" && handler.exec?.command.length === 0) {
    yield required([...path, "exec", "command"]);
  }
  if (first === "httpGet" || first === "tcpSocket" || first === "grpc") {
    yield* checkPort(handler[first]?.port ?? 0, [...path, first, "port"]);
  }
  if (first === "httpGet" && handler.httpGet) {
    yield* checkOneOf([...path, first, "scheme"], handler.httpGet.scheme, ["HTTP", "HTTPS"]);
  }
}

export function* checkPort(port: number | string, path: FieldPath): Generator<FieldError> {
  if (typeof port === "number") {
    if (port < 1 || port > 65_535) {
      yield invalid(path, port, "must be between 1 and 65535, inclusive");
    }
    return;
  }
  if (port.length > 15) yield invalid(path, port, "must be no more than 15 characters");
  if (!/^[-a-z0-9]+$/.test(port)) {
    yield invalid(
      path,
      port,
      "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)",
    );
  }
  if (!/[a-z]/.test(port)) yield invalid(path, port, "must contain at least one letter (a-z)");
}
