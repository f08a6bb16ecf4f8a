import type { Service } from "../../kubernetes/objects.ts";
import { probePort } from "../../simulate/process/port.ts";
import { serversOf } from "../../simulate/traffic/pod-traffic.ts";
import { isHeadless } from "../../simulate/traffic/traffic.ts";
import { isSlipInName } from "../../spelling.ts";
import { joinWords } from "../../text.ts";
import { deployment, SERVER, service } from "../examples.ts";
import { set } from "../fixes/remedies.ts";
import { handlersOf } from "../handlers.ts";
import type { PodCase } from "../pod-case.ts";
import type { Report, Rule } from "../rule.ts";
import type { Scene } from "../scene.ts";

type Port = Service["spec"]["ports"][number];

export const servicePortMisses: Rule = {
  id: "service-port-misses",
  summary: "A Service's target port is not a port of the pods that it selects.",
  reason:
    "A name that no pod declares leaves the port without endpoints. That is an error if the Service has no other port that works, and otherwise a warning. A number need not be declared, so it is a warning, and only if neither the pods nor their ConfigMaps mention it while they declare a port that the Service does not use.",
  example: {
    manifest:
      deployment(SERVER) +
      service(`
        selector: {app: web}
        ports: [{port: 80, targetPort: htpp}] # bad
        ports: [{port: 80, targetPort: http}] # good`),
  },
  on: "service",
  check(subject, scene) {
    const { service } = subject;
    const pods = scene
      .selectedBy(subject)
      .filter(({ workload }) => workload.kind.purpose !== "complete");
    const [first] = pods;
    // A headless Service's clients choose their own ports.
    if (!first || isHeadless(service)) return undefined;
    const { ports } = service.spec;
    const declared = pods.flatMap(({ template }) =>
      template.containers.flatMap(({ role, spec }) => (role === "init" ? [] : spec.ports)),
    );
    const unused = declared.filter(
      ({ name, containerPort }) =>
        !ports.some((port) => [name, containerPort].includes(targetOf(port))),
    );
    const reaches = (port: Port) =>
      pods.some(
        ({ template }) =>
          serversOf(template, { ...service, spec: { ...service.spec, ports: [port] } }).length > 0,
      );

    return ports.flatMap((port, i): Report[] => {
      const target = targetOf(port);
      const isNamed = typeof target === "string";
      const misses = isNamed
        ? !reaches(port)
        : unused.length > 0 && !pods.some((pod) => mentions(pod, target, scene));
      if (!misses || (isNamed && isProbedAlike(first, target))) return [];

      const path = ["spec", "ports", i, "targetPort"];
      const names = [
        ...new Set(
          declared.map(({ name, containerPort }) =>
            name ? `${name} (${containerPort})` : `${containerPort}`,
          ),
        ),
      ];
      const has = `The pods of ${first.source.reference} declare ${names.length > 0 ? joinWords(names) : "no port"}`;
      const slip = isNamed
        ? declared.find(({ name = "" }) => isSlipInName(target, name))?.name
        : undefined;
      const [only] =
        new Set(unused.map(({ containerPort }) => containerPort)).size === 1 ? unused : [];
      const meant = slip ?? only?.name ?? only?.containerPort;
      const isSure =
        slip !== undefined ||
        (isNamed && !only?.name && declared.length === pods.length && ports.length === 1);
      return [
        {
          severity: isNamed && !ports.some(reaches) ? "error" : "warning",
          path: port.targetPort ? path : path.slice(0, -1),
          message: isNamed
            ? `${has}, and none named ${target.slice(0, 63)}. Port ${port.port} of this Service has no endpoints, and every request to it fails.`
            : `${has}, and never mention ${target}${port.targetPort ? "" : ", which is the target as none is given"}. Unless they listen there, every request to port ${port.port} is refused.`,
          related: [first.subject],
          ...(isNamed && !ports.some(reaches) && { replay: { pods: [first] } }),
          fixes: () => [
            meant === undefined
              ? { summary: "Set targetPort to the port that the app listens on." }
              : {
                  summary: `Set targetPort to ${meant}.`,
                  edits: [set(path, meant)],
                  assumptions: [`port ${meant} is the one to be served`],
                  doubt: isSure ? undefined : "the manifest does not say where the app listens",
                },
          ],
        },
      ];
    });
  },
};

const targetOf = ({ port, targetPort }: Port) => targetPort || port;

/** Then the fault is that the container's one port lacks its name, which has its own finding. */
const isProbedAlike = ({ template }: PodCase, name: string) =>
  template.containers.some(
    (container) =>
      container.spec.ports.length === 1 &&
      container.spec.ports.every((port) => !port.name && port.protocol === "TCP") &&
      handlersOf(container).some(({ probe }) => probe && probePort(probe) === name),
  );

/** Anywhere in the workload, or in a ConfigMap that it names. */
function mentions({ source }: PodCase, port: number, { backdrop }: Scene): boolean {
  const workload = JSON.stringify(source.value.spec).replace(/"hostPort":\d+/g, "");
  const configMaps = [...new Set(workload.split('"'))].flatMap(
    (word) => backdrop.configMaps.get(word) ?? [],
  );
  const texts = [
    workload,
    ...configMaps.map((each) => JSON.stringify(each.source.value.data ?? {})),
  ];
  backdrop.onSteps(Math.ceil(texts.reduce((sum, { length }) => sum + length, 0) / 1000));
  return texts.some((text) => new RegExp(`(?<![\\d.])${port}(?![\\dA-Z]|m\\b)`).test(text));
}
