import { Latch } from "../clock.ts";
import type { PodContext } from "../pod-context.ts";
import type { ContainerPlan } from "../process/container-plan.ts";

interface Turn {
  waitsFor?: ReadonlyMap<string, Latch>;
  quirk?: string;
}

/**
 * A sidecar waits for the apps and for the one sidecar after it. If that one is down, the chain is
 * broken, and the sidecars on both sides of it are signalled together. `stops` has a latch for each
 * running container. Models `terminationOrdering`.
 */
export function sidecarTurn(
  { pod, release }: PodContext,
  sidecar: ContainerPlan,
  stops: ReadonlyMap<ContainerPlan, Latch>,
): Turn {
  const later = pod.initContainers.slice(pod.initContainers.indexOf(sidecar) + 1);
  const next = later.find(({ role }) => role === "sidecar");
  const ahead = [...stops].filter(([other]) => other.role === "app" || other === next);
  if (!release.kubelet.ordersSidecars) {
    return ahead.length > 0
      ? { quirk: `on ${release.version} a sidecar does not wait its turn` }
      : {};
  }
  const waitsFor = new Map(ahead.map(([{ name }, stopped]) => [name, stopped]));
  if (!next || stops.has(next) || !release.kubelet.waitsForAbsentSidecar) return { waitsFor };
  return {
    waitsFor: waitsFor.set(next.name, new Latch()),
    quirk: `${release.version} waits for ${next.name} to stop, although it is not running`,
  };
}
