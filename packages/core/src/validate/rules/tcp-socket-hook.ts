import { app, pod } from "../examples.ts";
import { effectOfFailing, handlersOf, replayFor } from "../handlers.ts";
import type { Report, Rule } from "../rule.ts";

export const tcpSocketHook: Rule = {
  id: "tcp-socket-hook",
  summary: "A hook uses `tcpSocket`, which the kubelet cannot run.",
  reason:
    "The API server takes it, for old manifests' sake, and it fails every time. It is an error.",
  example: {
    manifest: pod(
      app(`
        lifecycle:
          preStop:
            tcpSocket: {port: 8080} # bad
            httpGet: {path: /drain, port: 8080} # good`),
    ),
  },
  on: "container",
  check: (container, pod) =>
    handlersOf(container).flatMap((handler): Report[] => {
      const effect = handler.hook?.tcpSocket && effectOfFailing(handler, container, pod);
      if (!effect) return [];
      return [
        {
          severity: "error",
          path: [...handler.path, "tcpSocket"],
          message: `The kubelet cannot run a tcpSocket hook, so ${container.name}'s ${handler.title} always fails: ${effect}.`,
          replay: replayFor(handler),
          fixes: () => [{ summary: "Use exec, httpGet or sleep, or remove the hook." }],
        },
      ];
    }),
};
