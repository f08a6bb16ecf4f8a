import type { Container } from "../../kubernetes/objects.ts";
import { quoted } from "../../text.ts";
import { withoutArguments } from "../process/command.ts";

/** The scenario does not say what is missing; if the container needs only one thing, it is that. */
export function missingConfig({ env, envFrom }: Container): string {
  const sources = [
    ...envFrom.map(({ configMapRef, secretRef }) => [configMapRef, secretRef]),
    ...env.map(({ valueFrom }) => [valueFrom?.configMapKeyRef, valueFrom?.secretKeyRef]),
  ];
  const needed = new Set(
    sources.flatMap((pair) =>
      pair.flatMap((source, i) =>
        source && !source.optional
          ? [`${i === 0 ? "configmap" : "secret"} ${quoted(source.name)}`]
          : [],
      ),
    ),
  );
  return `${needed.size === 1 ? [...needed][0] : "<a configmap or secret>"} not found`;
}

export function startError({ command }: Container): string {
  const program =
    command.length > 0 ? quoted(withoutArguments(command.slice(0, 1))) : "<the image's command>";
  return `failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: ${program}: <the reason>`;
}
