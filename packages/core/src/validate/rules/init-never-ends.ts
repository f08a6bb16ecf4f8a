import { helperKindOf } from "../../scenario/helpers.ts";
import { isShell } from "../../simulate/process/command.ts";
import { type ContainerPlan, isStated } from "../../simulate/process/container-plan.ts";
import { joinWords } from "../../text.ts";
import { app, lines, pod } from "../examples.ts";
import { asSidecar } from "../fixes/remedies.ts";
import type { Rule } from "../rule.ts";
import { startsAfter } from "../start-order.ts";

/** Words by which a helper's image is put to a task that ends. */
const ONE_OFF =
  /init|wait|setup|config|cop[yi]|install|check|cert|valid|migrat|bootstrap|iptables|prepar|render|exit.after|\bcp\b|once/i;

export const initNeverEnds: Rule = {
  id: "init-never-ends",
  summary: "An init container never exits, so the app never starts.",
  reason:
    "Without `restartPolicy: Always`, each init container must finish before the next container starts. It is an error if its command is endless or it is stated never to exit, and a warning if it only looks like a proxy or a log shipper.",
  example: {
    manifest: pod(
      lines(
        `initContainers:
  - name: logs
    image: busybox:1.37
    command: [tail, -F, /var/log/app.log]
    restartPolicy: Always # good`,
        app(),
      ),
    ),
  },
  on: "container",
  check(container, pod) {
    if (container.role !== "init") return undefined;
    const isCertain = isStated(container, "exitAfter")
      ? container.runs[0].exit.afterMs === Infinity
      : container.command.durationMs === Infinity;
    if (!isCertain && !looksLikeHelper(container)) return undefined;

    const assumed = { exitAfter: "never" } as const;
    const delayOf = startsAfter(container, pod, assumed);
    const held = pod.template.appContainers.filter((each) => delayOf(each) === Infinity);
    if (held.length === 0) return undefined;
    const { name, path } = container;
    const { initContainers } = pod.template;
    const index = initContainers.indexOf(container);
    const premise = isCertain
      ? `${name} never exits, so`
      : `If ${name} runs until it is stopped, then`;
    return {
      severity: isCertain ? "error" : "warning",
      path,
      message: `${premise} the pod stays at Init:${index}/${initContainers.length}, and ${joinWords(held.map((each) => each.name))} never start${held.length > 1 ? "" : "s"}.`,
      replay: container.runs[0].exit.afterMs === Infinity ? {} : { assumed: { [name]: assumed } },
      fixes: () => [asSidecar(pod, container, index)],
    };
  },
};

function looksLikeHelper(container: ContainerPlan): boolean {
  const { name, spec } = container;
  const argv = [...spec.command, ...spec.args];
  if (isStated(container, "exitAfter") || isShell(argv)) return false;
  const kind = helperKindOf(spec);
  const isServer =
    kind !== undefined && (kind !== "other" || spec.ports.length > 0 || spec.command.length === 0);
  // A flag that names a config file is no sign of a task.
  const words = `${name} ${argv.join(" ").replace(/--?config\S*|\S*[./]\S*/g, "")}`;
  return isServer && !ONE_OFF.test(words);
}
