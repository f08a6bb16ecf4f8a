import type { ContainerPlan } from "../../simulate/process/container-plan.ts";
import { findListener } from "../../simulate/process/port.ts";
import { isSlipInName } from "../../spelling.ts";
import { joinWords } from "../../text.ts";
import { app, pod } from "../examples.ts";
import { set } from "../fixes/remedies.ts";
import { effectOfFailing, handlersOf, replayFor } from "../handlers.ts";
import type { PodCase } from "../pod-case.ts";
import type { Proposal, Report, Rule } from "../rule.ts";

export const portNameUndeclared: Rule = {
  id: "port-name-undeclared",
  summary: "A probe or a hook names a port that its container does not declare.",
  reason:
    "The API server takes it, and the kubelet then cannot resolve the name; another container's ports do not count. Such a probe never passes and never fails. It is an error. A port that is given as a number need not be declared.",
  example: {
    manifest: pod(
      app(`
        ports:
          - containerPort: 8080
            name: http # good
        readinessProbe:
          httpGet: {path: /ready, port: http}`),
    ),
  },
  on: "container",
  screen: (container, pod) =>
    namedPortsOf(container).some(({ name }) => !findListener(pod.template, container, name)),
  check(container, pod) {
    const named = namedPortsOf(container);
    const missing = new Set(named.map(({ name }) => name));
    for (const { name = "" } of container.spec.ports) missing.delete(name);

    return [...missing].flatMap((name): Report[] => {
      const users = named.filter((each) => each.name === name);
      const effects = users.flatMap(
        ({ handler }) => effectOfFailing(handler, container, pod) ?? [],
      );
      const [first] = users;
      if (!first || effects.length === 0) return [];
      const titles = joinWords(users.map(({ handler }) => handler.title));
      const declared = container.spec.ports.map((port) => port.name ?? String(port.containerPort));
      const has = declared.length > 0 ? `only ${joinWords(declared)}` : "nor any other";
      return [
        {
          severity: "error",
          path: first.path,
          message: `${container.name} declares no port named ${name} (${has}), so its ${titles} cannot run: ${joinWords(effects)}.`,
          replay: replayFor(first.handler),
          fixes: () => [proposalFor(name, users, container, pod)],
        },
      ];
    });
  },
};

function namedPortsOf(container: ContainerPlan) {
  return handlersOf(container).flatMap((handler) => {
    const { httpGet, tcpSocket } = handler.probe ?? { ...handler.hook, tcpSocket: undefined };
    const name = (httpGet ?? tcpSocket)?.port;
    const path = [...handler.path, httpGet ? "httpGet" : "tcpSocket", "port"];
    return typeof name === "string" ? [{ handler, name, path }] : [];
  });
}

function proposalFor(
  name: string,
  users: ReturnType<typeof namedPortsOf>,
  container: ContainerPlan,
  { template }: PodCase,
): Proposal {
  const ports = container.spec.ports.filter(({ protocol }) => protocol === "TCP");
  const neighbours = template.containers.flatMap(({ spec }) => spec.ports);
  const meant =
    ports.find((port) => isSlipInName(name, port.name ?? ""))?.name ??
    neighbours.find((port) => port.name === name)?.containerPort;
  const use = (port: string | number): Proposal => ({
    summary: `Use port ${port}.`,
    edits: users.map(({ path }) => set(path, port)),
    assumptions: [`the check is served on port ${port}`],
  });
  if (meant !== undefined) return use(meant);

  const [only] = container.spec.ports.length === 1 ? ports : [];
  if (!only) return { summary: `Declare a port named ${name}, or give the port's number.` };
  if (only.name)
    return { ...use(only.name), doubt: `${only.name} may be another port than ${name}` };
  return {
    summary: `Name port ${only.containerPort} ${name}.`,
    edits: [set([...container.path, "ports", 0, "name"], name)],
    assumptions: [`the check is served on port ${only.containerPort}`],
  };
}
