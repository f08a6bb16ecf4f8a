import { isSidecar, type PodSpec, type Service } from "../kubernetes/objects.ts";
import type { ManifestObject } from "../read/manifest.ts";
import type { Behavior, RunBehavior } from "../scenario/behavior.ts";
import type { Workload } from "./load-manifest.ts";
import { type ContainerPlan, planContainer } from "./process/container-plan.ts";

/** One pod as it is to be simulated: its stored spec, and what each of its processes will do. */
export interface PodPlan {
  /** Its name in the timeline: `name`, unless another pod of the manifest has that too. */
  id: string;
  name: string;
  namespace: string;
  workload: Workload;
  spec: PodSpec;
  finalizers: string[];
  initContainers: ContainerPlan[];
  appContainers: ContainerPlan[];
  /** Both lists, in the order in which they start. */
  containers: ContainerPlan[];
  services: Service[];
}

export const NODE_NAME = "node-1";
export const POD_IP = "10.0.0.1";

/** The keys of `behavior` that name this container, the most specific first. */
export const behaviorKeys = (source: ManifestObject, container: string): string[] => [
  `${source.reference}/${container}`,
  `${source.name}/${container}`,
  container,
];

export function planPod(workload: Workload, behavior: Behavior, services: Service[]): PodPlan {
  const { spec, metadata } = workload.template;
  const planAll = (list: "initContainers" | "containers") =>
    spec[list].map((container, index) => {
      const role = list === "containers" ? "app" : isSidecar(container) ? "sidecar" : "init";
      const keys = behaviorKeys(workload.source, container.name);
      const stated = statedRuns(behavior, role === "app" ? [...keys, "*"] : keys);
      const path = [...workload.kind.templatePath, "spec", list, index];
      return planContainer({ container, role, path, spec, stated, purpose: workload.kind.purpose });
    });
  const [initContainers, appContainers] = [planAll("initContainers"), planAll("containers")];

  return {
    id: workload.podId,
    name: workload.podName,
    namespace: workload.metadata.namespace || "default",
    workload,
    spec,
    // Every live pod of a Job has this one, and its controller removes it.
    finalizers: metadata.finalizers.filter((name) => name !== "batch.kubernetes.io/job-tracking"),
    initContainers,
    appContainers,
    containers: [...initContainers, ...appContainers],
    services,
  };
}

/** A more specific key's fields lie over those of a less specific one, run by run. */
function statedRuns(behavior: Behavior, keys: string[]): RunBehavior[] {
  const layers = keys
    .filter((key) => Object.hasOwn(behavior, key))
    .map((key) => [behavior[key] ?? []].flat())
    .reverse();
  const length = Math.max(1, ...layers.map((runs) => runs.length));
  return Array.from({ length }, (_, i) =>
    Object.assign({}, ...layers.map((runs) => runs[i] ?? runs.at(-1))),
  );
}
