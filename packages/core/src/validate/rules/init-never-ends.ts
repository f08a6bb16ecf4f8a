import { helperKindOf } from "../../scenario/helpers.ts";
import { isShell } from "../../simulate/process/command.ts";
import { type ContainerPlan, isStated } from "../../simulate/process/container-plan.ts";
import { programOf } from "../../simulate/process/program.ts";
import { joinWords } from "../../text.ts";
import { app, lines, pod } from "../examples.ts";
import { asSidecar } from "../fixes/remedies.ts";
import type { Rule } from "../rule.ts";
import { startsAfter } from "../start-order.ts";

/** Words by which a helper's image is put to a task that ends. */
const ONE_OFF =
  /init|wait|setup|config|cop[yi]|install|check|cert|valid|migrat|bootstrap|iptables|prepar|render|exit.after|\bcp\b|once|vault/i;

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
    const likeness = isCertain ? undefined : looksLikeHelper(container);
    if (!isCertain && !likeness) return undefined;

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
      fixes: () => [
        {
          ...asSidecar(pod, container, index, `Move ${name} to containers.`),
          ...(likeness === "name" && { doubt: "only its name says that it does not end" }),
        },
      ],
    };
  },
};

/** By its image, or failing that by its name; with no other program in the image's place. */
function looksLikeHelper(container: ContainerPlan): "image" | "name" | undefined {
  const { name, spec } = container;
  const argv = [...spec.command, ...spec.args];
  const program = programOf(spec.command).replaceAll("_", "-");
  if (isStated(container, "exitAfter") || isShell(argv)) return undefined;
  if (program && !helperKindOf({ name: program, image: "" })) return undefined;
  // A flag that names a config file is no sign of a task.
  const words = argv.filter((word) => !/^--?config|[./]/.test(word));
  if ([name, ...words].some((word) => ONE_OFF.test(word))) return undefined;
  if (helperKindOf({ name: program, image: spec.image })) return "image";
  return /(?:proxy|sidecar|envoy|fluentd|fluent-bit|filebeat|shipper)$/.test(name)
    ? "name"
    : undefined;
}
