import type { Latch } from "../clock.ts";
import type { PodObject } from "../control-plane/pod-object.ts";
import type { PodContext } from "../pod-context.ts";
import type { ActiveDeadline } from "./active-deadline.ts";
import type { ContainerStarter } from "./container-starter.ts";
import type { PodUpdate, PodWorker } from "./pod-worker.ts";
import type { ProbeManager } from "./probe-manager.ts";
import type { Runtime, RuntimeSnapshot } from "./runtime.ts";
import type { StatusManager } from "./status-manager.ts";

/** What a sync has to work with. */
export interface KubeletParts {
  readonly context: PodContext;
  readonly api: PodObject;
  readonly runtime: Runtime;
  readonly probes: ProbeManager;
  readonly starter: ContainerStarter;
  readonly statuses: StatusManager;
  readonly worker: PodWorker;
  readonly deadline: ActiveDeadline;
  /** Opens when the pod's containers have stopped for good. */
  readonly stopped: Latch;
  publishStatus(update: PodUpdate, snapshot: RuntimeSnapshot): void;
}
