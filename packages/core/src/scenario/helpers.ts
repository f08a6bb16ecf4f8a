import type { Container } from "../kubernetes/objects.ts";

/** What a helper does for its app. `other` is only named like one. */
export type HelperKind = "proxy" | "shipper" | "other";

const HELPERS: readonly [kind: HelperKind, nameOrImage: RegExp][] = [
  ["proxy", /(?:sql|sql-auth|alloydb-auth|gce|istio|linkerd2?|sigv4)-?proxy(?!-init)|proxyv2/],
  ["proxy", /envoy|pgbouncer|proxysql|vault-agent/],
  ["shipper", /\bfluent|filebeat|promtail|log-?(?:shipper|forwarder)|jaeger-agent/],
  ["shipper", /(?:otel|opentelemetry)-?collector|timberio\/vector/],
  ["other", /proxy|sidecar/],
];

/** A guess from its name and its image, so whatever rests on it is an assumption. */
export function helperKindOf({ name, image }: Container): HelperKind | undefined {
  const repository = image.slice(0, 300).replace(/[:@][^/]*$/, "");
  const parts = repository.split("/");
  const isMatch = ([kind, pattern]: (typeof HELPERS)[number]) =>
    pattern.test(name) || (kind !== "other" && pattern.test(parts.slice(-2).join("/")));
  return HELPERS.find(isMatch)?.[0];
}

const ACCESSORY = /exporter|reload|metrics|monitor/;

/** The containers that the pod is for. A workload that is named after a proxy is for that proxy. */
export function mainContainers(containers: readonly Container[], workload: string): Container[] {
  const main = containers.filter((each) => !helperKindOf(each) && !ACCESSORY.test(each.name));
  if (main.length > 0) return main;
  const namesakes = containers.filter(({ name }) => workload.includes(name));
  return namesakes.length > 0 ? namesakes : containers.slice(0, 1);
}
