import { storedQuantity } from "../../kubernetes/quantity.ts";
import { podResources } from "../../kubernetes/resources.ts";
import type { ContainerPlan } from "../../simulate/process/container-plan.ts";
import { joinWords } from "../../text.ts";
import { app, lines, pod } from "../examples.ts";
import type { Rule } from "../rule.ts";

const LIMITS = "resources: {limits: {cpu: 500m, memory: 256Mi}}";

const memoryOf = ({ spec }: ContainerPlan) =>
  storedQuantity(spec.resources?.limits?.memory ?? 0).nanos;

export const initSpoilsQos: Rule = {
  id: "init-spoils-qos",
  summary: "An init container makes a pod Burstable that would be Guaranteed.",
  reason:
    "The class counts every container, also one that ran for a second. The pod then gets no CPUs of its own under the static policy, and the kernel kills it sooner when the node runs out of memory. It is a warning.",
  example: {
    manifest: pod(
      lines(
        `initContainers:
  - name: migrate
    image: example/app:1
    ${LIMITS} # good`,
        app(LIMITS),
      ),
    ),
  },
  on: "pod",
  screen: ({ spec }) =>
    spec.initContainers.length > 0 && spec.containers.every(({ resources }) => resources?.limits),
  check(pod) {
    const { spec, template, bench } = pod;
    const alone = (initContainers: typeof spec.initContainers) =>
      podResources({ ...spec, initContainers }, bench.release).qos;
    const { qos } = pod.resourcesOf("whole");
    if (qos.class === "Guaranteed" || alone([]).class !== "Guaranteed") return undefined;
    const spoilers = template.initContainers.filter(
      (each) => alone([each.spec]).class !== "Guaranteed",
    );
    const [first] = spoilers;
    // The one that runs the same image knows best what that needs.
    const [main] = template.appContainers.toSorted(
      (a, b) =>
        Number(b.spec.image === first?.spec.image) - Number(a.spec.image === first?.spec.image) ||
        Number(memoryOf(b) - memoryOf(a)),
    );
    if (!first || !main) return undefined;

    const names = joinWords(spoilers.map(({ name }) => name));
    // A sidecar's resources add to the app's, and a GPU is not to be asked for twice.
    const canCopy =
      spoilers.every(
        ({ role, spec }) =>
          role === "init" &&
          !Object.keys({ ...spec.resources?.requests, ...spec.resources?.limits }).length,
      ) && Object.keys(main.spec.resources?.limits ?? {}).length === 2;
    return {
      severity: "warning",
      path: [...first.path, "resources"],
      message: `The app containers would make the pod Guaranteed, but it is Burstable: ${qos.why} If the node runs out of memory, the kernel kills it before Guaranteed pods.`,
      replay: {},
      fixes: () => [
        canCopy
          ? {
              summary: `Give ${names} the resources of ${main.name}, which adds nothing to the pod's request.`,
              edits: spoilers.map(({ path }) => ({
                op: "copy",
                from: [...main.path, "resources"],
                path: [...path, "resources"],
              })),
              assumptions: [`${names} can work within ${main.name}'s limits`],
            }
          : { summary: `Give ${names} cpu and memory limits, and requests that equal them.` },
      ],
    };
  },
};
