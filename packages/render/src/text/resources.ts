import type { PodResources } from "@podlife/core";
import { hang, type Paint, wrap } from "./terminal.ts";

type Resource = PodResources["resources"][number];

/** A pod's QoS class, then each resource's request and limit with their arithmetic. */
export function resourceLines(
  { qos, resources }: PodResources,
  width: number,
  paint: Paint,
): string[] {
  return [
    ...wrap(`QoS class ${qos.class}`, width).map((line) => paint("strong", line)),
    ...hang("  ", qos.why, width),
    ...resources.flatMap((resource) => [
      ...wrap(resource.name, width).map((line) => paint("strong", line)),
      ...hang("  request  ", sentenceOf(resource.request) ?? "none", width),
      ...hang("  limit    ", sentenceOf(resource.limit) ?? "none", width),
    ]),
  ];
}

/** A lone term begins with the value already. */
const sentenceOf = (amount: Resource["request"]) =>
  amount && (amount.terms.length > 1 ? `${amount.value} = ${amount.why}` : amount.why);
