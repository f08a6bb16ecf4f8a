import { helperKindOf } from "../../scenario/helpers.ts";
import type { ContainerPlan } from "../../simulate/process/container-plan.ts";
import { app, lines, pod } from "../examples.ts";
import { asSidecar } from "../fixes/remedies.ts";
import {
  databaseProxyAmong,
  localCallIn,
  namesLocalDatabase,
  portNamedIn,
} from "../local-calls.ts";
import type { PodCase } from "../pod-case.ts";
import type { Rule } from "../rule.ts";
import { startsAfter } from "../start-order.ts";

export const initNeedsLaterProxy: Rule = {
  id: "init-needs-later-proxy",
  summary: "An init container connects to a proxy of its pod that starts only after it.",
  reason:
    "Nothing in `containers` starts until every init container has finished, and a sidecar is there only for those after it. The need is read from `localhost` or `127.0.0.1` in the command or the environment, so it is a warning.",
  example: {
    manifest: pod(
      lines(
        `initContainers:
  - {name: db-proxy, image: example/cloud-sql-proxy:2, restartPolicy: Always} # good
  - name: migrate
    image: example/app:1
    env: [{name: DB_HOST, value: 127.0.0.1}]
  - {name: db-proxy, image: example/cloud-sql-proxy:2, restartPolicy: Always} # bad`,
        app(),
      ),
    ),
  },
  on: "container",
  check(init, pod) {
    const proxy = init.role === "init" ? neededBy(init, pod) : undefined;
    if (!proxy) return undefined;
    const assumed = { exitAfter: "never" } as const;
    if (startsAfter(init, pod, assumed)(proxy) !== Infinity) return undefined;

    const move = asSidecar(
      pod,
      proxy,
      pod.template.initContainers.indexOf(init),
      `Run ${proxy.name} within ${init.name} for as long as that needs it.`,
    );
    const retries = proxy.spec.startupProbe
      ? []
      : [`${init.name} tries again if ${proxy.name} does not listen yet`];
    const isHelper = proxy.role === "sidecar" || helperKindOf(proxy.spec);
    return {
      severity: "warning",
      path: init.path,
      message: `${init.name} connects to its own pod, but ${proxy.name} starts only after ${init.name} has finished. If it needs ${proxy.name}, it waits or fails for good, and the app never starts.`,
      alsoExplains: proxy.name,
      replay: { assumed: { [init.name]: assumed } },
      fixes: () => [
        isHelper
          ? { ...move, assumptions: [...(move.assumptions ?? []), ...retries] }
          : {
              summary: `Do ${init.name}'s work once ${proxy.name} runs: in a container beside it, or in a Job.`,
            },
      ],
    };
  },
};

/** The container whose port it names; failing that, the pod's proxy to a database. */
function neededBy(init: ContainerPlan, pod: PodCase): ContainerPlan | undefined {
  const text = pod.textOf(init);
  const call = localCallIn(text);
  if (!call) return undefined;
  const servers = pod.template.containers.filter(({ role }) => role !== "init");
  // A bare address may be the app's own, in an environment that the two share.
  const named = (
    call === "client" ? servers : servers.filter(({ spec }) => helperKindOf(spec))
  ).find((each) => portNamedIn(text, each, pod));

  const isForDatabase = call === "client" || namesLocalDatabase(text);
  return named ?? (isForDatabase ? databaseProxyAmong(servers) : undefined);
}
