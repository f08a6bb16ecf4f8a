import { formatSeconds } from "../../text.ts";
import type { Story } from "../story.ts";
import { entriesOf } from "./entries.ts";

/** How each drain ends, a sentence for each. */
export function describeDrains({ cluster: { timeline, nodes }, isCut }: Story): string[] {
  return entriesOf(timeline, "action")
    .filter((action) => action.do === "drain")
    .map(({ object, t: began }) => {
      const node = nodes.find(({ name }) => `Node/${name}` === object);
      const subject = `The drain of ${node?.name}`;
      const end = entriesOf(timeline, "node").find(
        (entry) => entry.object === object && entry.state === "drained" && entry.t >= began,
      );
      if (end) {
        const isPaced = entriesOf(timeline, "evictionRefused").some(
          ({ t }) => t >= began && t <= end.t,
        );
        return `${subject} takes ${formatSeconds(end.t - began)}${isPaced ? ", paced by a disruption budget" : ""}.`;
      }
      const outcome = `${subject} ${isCut ? "has not finished when the timeline ends" : "never finishes"}`;
      const [refusal] = [...(node?.pods ?? [])].flatMap(({ api, context }) =>
        api.deletion ? [] : entriesOf(context.timeline, "evictionRefused").slice(-1),
      );
      return refusal
        ? `${outcome}: ${refusal.pod} cannot be evicted, as ${refusal.cause}.`
        : `${outcome}.`;
    });
}
