import { z } from "zod";
import { joinWords } from "../text.ts";
import type { Amounts } from "./resource-amounts.ts";

export const qosSchema = z.object({
  class: z.enum(["Guaranteed", "Burstable", "BestEffort"]),
  why: z.string(),
});

export type Qos = z.output<typeof qosSchema>;
type Holder = Amounts & { name: string };

const QOS_RESOURCES = ["cpu", "memory"];

/** Models `ComputePodQOS`, on amounts that have their defaults. A pod's own resources hide its containers'. */
export function qosOf(containers: readonly Holder[], podLevel: Amounts | undefined): Qos {
  const holders = podLevel ? [{ ...podLevel, name: "the pod" }] : containers;
  const lead = podLevel ? "Only the pod's own resources count, and " : "";
  const isSet = ({ requests, limits }: Amounts) =>
    QOS_RESOURCES.some((name) =>
      [requests, limits].some((list) => (list.get(name)?.nanos ?? 0n) > 0n),
    );

  if (!holders.some(isSet)) {
    const who = podLevel ? `${lead}they have no` : "No container has a";
    return { class: "BestEffort", why: `${who} cpu or memory request or limit.` };
  }
  const shortfalls = holders.flatMap(shortfallOf);
  if (shortfalls.length > 0)
    return { class: "Burstable", why: `${lead}${joinWords(shortfalls, 4)}.` };
  const who = podLevel ? `${lead}it` : "Every container";
  return { class: "Guaranteed", why: `${who} has cpu and memory limits, and requests the same.` };
}

function shortfallOf({ name, requests, limits }: Holder): string[] {
  const limitOf = (resource: string) => limits.get(resource)?.nanos ?? 0n;
  const unlimited = QOS_RESOURCES.filter((resource) => limitOf(resource) <= 0n);
  if (unlimited.length > 0) return [`${name} has no ${unlimited.join(" or ")} limit`];
  const unequal = QOS_RESOURCES.filter(
    (resource) => requests.get(resource)?.nanos !== limitOf(resource),
  );
  return unequal.length > 0
    ? [
        `${name}'s ${unequal.join(" and ")} ${unequal.length > 1 ? "requests differ from its limits" : "request differs from its limit"}`,
      ]
    : [];
}
