import { storedQuantity } from "../../kubernetes/quantity.ts";
import { app, lines, pod } from "../examples.ts";
import type { Rule } from "../rule.ts";

export const initSetsRequest: Rule = {
  id: "init-sets-request",
  summary: "An init container sets the pod's request, for as long as the pod lives.",
  reason:
    "The scheduler and quotas count the larger of the peak during init and the sum of what runs afterwards. It is a warning if that at least doubles a request, and otherwise a note.",
  example: {
    manifest: pod(
      lines(
        `initContainers:
  - name: migrate
    image: example/app:1
    resources: {requests: {memory: 4Gi}} # bad
    resources: {requests: {memory: 256Mi}} # good`,
        app("resources: {requests: {memory: 256Mi}}"),
      ),
    ),
  },
  on: "container",
  screen: ({ role, spec }) => role === "init" && spec.resources !== undefined,
  check({ name, role, path }, pod) {
    if (role !== "init") return undefined;
    const steady = pod.resourcesOf("afterInit").resources;
    const raised = pod.resourcesOf("whole").resources.flatMap(({ name: resource, request }) => {
      if (request?.source !== "init-peak" || !request.setBy.includes(name)) return [];
      const after = steady.find((each) => each.name === resource)?.request?.value;
      const isDoubled =
        after && storedQuantity(request.value).nanos >= 2n * storedQuantity(after).nanos;
      return [
        {
          isDoubled,
          clause: `${request.value} of ${resource}, where the rest ask for ${after ?? "none"}`,
        },
      ];
    });
    if (raised.length === 0) return undefined;
    return {
      severity: raised.some(({ isDoubled }) => isDoubled) ? "warning" : "info",
      path: [...path, "resources"],
      message: `Because of ${name}, every pod reserves ${raised.map(({ clause }) => clause).join(", and ")}. That stays reserved after ${name} has finished.`,
      replay: {},
      fixes: () => [
        { summary: `Lower ${name}'s requests if it can do with less, or move its work to a Job.` },
      ],
    };
  },
};
