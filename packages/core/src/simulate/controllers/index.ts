import type { Cluster } from "../cluster.ts";
import type { TemplatePlan } from "../pod-plan.ts";
import { BarePod } from "./bare-pod.ts";
import type { Controller } from "./controller.ts";
import { DaemonSetController } from "./daemon-set.ts";
import { DeploymentController } from "./deployment.ts";
import { JobController } from "./job.ts";
import { ReplicaSetController } from "./replica-set.ts";
import { StatefulSetController } from "./stateful-set.ts";

export function controllerFor(cluster: Cluster, template: TemplatePlan): Controller {
  const spec = template.workload.controller;
  switch (spec.kind) {
    case "Pod":
      return new BarePod(cluster, template);
    case "ReplicaSet":
      return new ReplicaSetController(cluster, template, spec);
    case "Deployment":
      return new DeploymentController(cluster, template, spec);
    case "StatefulSet":
      return new StatefulSetController(cluster, template, spec);
    case "DaemonSet":
      return new DaemonSetController(cluster, template, spec);
    case "Job":
      return new JobController(cluster, template, spec);
  }
}
