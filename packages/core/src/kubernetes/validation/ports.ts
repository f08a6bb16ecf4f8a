import type * as Api from "../api.generated.ts";
import {
  checkOneOf,
  duplicate,
  type FieldErrors,
  invalid,
  invalidFor,
  repeats,
  required,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import { port } from "./formats.ts";
import type { PodScope } from "./pod-scope.ts";

/** `isHostPortTaken` is shared by the containers that run together. */
export function* checkPorts(
  { ports = [] }: Api.Container,
  path: FieldPath,
  isHostPortTaken: (address: string) => boolean,
  { spec, isPod, release }: PodScope,
): FieldErrors {
  const isRepeat = repeats<string>();
  const defaultsHostPort =
    spec.hostNetwork && (isPod || release.apiServer.defaultsHostPortInTemplates);
  for (const [i, entry] of ports.entries()) {
    const at = (field: string) => [...path, "ports", i, field];
    const { name, containerPort = 0, hostIP = "" } = entry;
    const protocol = entry.protocol || "TCP";
    const hostPort = entry.hostPort || (defaultsHostPort ? containerPort : 0);

    const nameFaults = name ? invalidFor(at("name"), name, port(name, release)) : [];
    yield* name && nameFaults.length === 0 && isRepeat(name)
      ? [duplicate(at("name"), name)]
      : nameFaults;
    if (containerPort === 0) yield required(at("containerPort"));
    else yield* invalidFor(at("containerPort"), containerPort, port(containerPort, release));
    if (entry.hostPort) yield* invalidFor(at("hostPort"), hostPort, port(hostPort, release));
    yield* checkOneOf(at("protocol"), protocol, ["SCTP", "TCP", "UDP"]);
    if (hostPort === 0) continue;

    const address = `${protocol}/${hostIP}/${hostPort}`;
    if (isHostPortTaken(address)) yield duplicate(at("hostPort"), address);
    if (spec.hostNetwork && hostPort !== containerPort && path.at(-2) === "containers") {
      yield release.apiServer.defaultsHostPortInTemplates
        ? invalid(
            at("containerPort"),
            containerPort,
            "must match `hostPort` when `hostNetwork` is true",
          )
        : invalid(
            at("hostPort"),
            hostPort,
            "must match `containerPort` when `hostNetwork` is true",
          );
    }
  }
}
