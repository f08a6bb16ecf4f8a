import { helperKindOf } from "../scenario/helpers.ts";
import type { ContainerPlan } from "../simulate/process/container-plan.ts";
import type { PodCase } from "./pod-case.ts";

const LOOPBACK = /localhost|127\.0\.0\.1/;
const CLIENT =
  /\b(?:curl|wget|nc|ncat|pg_isready|psql|mysql(?:admin)?|redis-cli|mongosh?|wait-for[\w-]*)\b|\/dev\/tcp\//;
/** An address that is only written to a file is for somebody else. */
const WRITER = /\b(?:envsubst|sed|tee|cp)\b|<<|(?:echo|printf|cat)\b[^;\n]{0,200}[^\d>]> ?[^&\s]/;

/** How a command, with its environment, shows that it connects to its own pod. */
export function localCallIn(text: string): "client" | "address" | undefined {
  if (!LOOPBACK.test(text)) return undefined;
  if (
    text
      .split(/[;\n]/)
      .some((line) => CLIENT.test(line) && LOOPBACK.test(line) && !WRITER.test(line))
  )
    return "client";
  return WRITER.test(text) ? undefined : "address";
}

/** The port of `server` that the text names and that no other container declares. */
export function portNamedIn(
  text: string,
  server: ContainerPlan,
  { template }: PodCase,
): number | undefined {
  const numbers = new Set(text.replaceAll("127.0.0.1", "").match(/\b\d{2,5}\b/g));
  const isOnlyIts = (port: number) =>
    template.containers.every(
      (each) =>
        each === server || each.spec.ports.every(({ containerPort }) => containerPort !== port),
    );
  return server.spec.ports
    .map(({ containerPort }) => containerPort)
    .find((port) => numbers.has(String(port)) && isOnlyIts(port));
}

/** `DB_HOST=localhost` does; `ALLOWED_HOSTS=localhost` does not. */
export const namesLocalDatabase = (text: string): boolean =>
  text
    .split("\n")
    .some((line) => LOOPBACK.test(line) && /db|sql|\bpg|postgres|database|datasource/i.test(line));

/** Such a proxy seldom declares its port. */
export const databaseProxyAmong = (containers: ContainerPlan[]): ContainerPlan | undefined =>
  containers.find(
    ({ name, spec }) =>
      helperKindOf(spec) === "proxy" && /sql|db|gce|pgbouncer/.test(name + spec.image),
  );
