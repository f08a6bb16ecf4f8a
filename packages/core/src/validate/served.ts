import type { Service } from "../kubernetes/objects.ts";
import { serversOf } from "../simulate/traffic/pod-traffic.ts";
import { isHeadless } from "../simulate/traffic/traffic.ts";
import type { PodCase } from "./pod-case.ts";
import type { ServiceIn } from "./scene.ts";

/** A Service that sends users' requests to a pod. */
export interface Served {
  subject: ServiceIn;
  /** With only the ports that matter. With none, the first app container answers. */
  service: Service;
}

/** A scrape that fails is tried again, and hurts nobody. */
const isScraped = ({ name, targetPort }: Service["spec"]["ports"][number]) =>
  /metrics|prom|monitor|telemetry/.test(`${name} ${targetPort}`);

export const isOnlyScraped = ({ metadata, spec: { ports } }: Service): boolean =>
  metadata.name.endsWith("metrics") || (ports.length > 0 && ports.every(isScraped));

/** Leaves out Services that are headless, that ignore readiness, or that are only scraped. */
export function servedBy({ ties, workload, template }: PodCase): Served[] {
  if (workload.kind.purpose === "complete") return [];
  return ties.services.flatMap((subject) => {
    const { metadata, spec } = subject.service;
    const ports = spec.ports.filter((port) => !isScraped(port));
    if (
      isOnlyScraped(subject.service) ||
      isHeadless(subject.service) ||
      spec.publishNotReadyAddresses
    )
      return [];
    const withPorts = (kept: typeof ports) => ({ metadata, spec: { ...spec, ports: kept } });
    // A port that misses is another fault, and must not hide these.
    const isReached = serversOf(template, withPorts(ports)).length > 0;
    return [{ subject, service: withPorts(isReached ? ports : []) }];
  });
}
