import type { ValidateRequest } from "./request.ts";
import type { Example } from "./rule.ts";
import { RULE_GROUPS } from "./rules/index.ts";

export interface RuleInfo {
  id: string;
  group: string;
  summary: string;
  reason: string;
  /** A request that has this finding and no other, and one that has none. */
  bad: ValidateRequest & { manifest: string };
  good: ValidateRequest & { manifest: string };
  /** The two manifests as one, with `-` before the bad lines and `+` before the good. */
  diff: string;
}

const MARKED_LINE = /^(.*?)(?: # (bad|good))?\n/gm;

const sideOf = ({ manifest, ...settings }: Example, side: string) => ({
  manifest: manifest.replace(MARKED_LINE, (_, line, mark = side) =>
    mark === side ? `${line}\n` : "",
  ),
  ...settings,
});

const SIGNS: Record<string, string> = { bad: "-", good: "+" };

/** Every rule, with its reason and its examples. */
export const listRules = (): RuleInfo[] =>
  Object.entries(RULE_GROUPS).flatMap(([group, rules]) =>
    rules.map(({ id, summary, reason, example }) => ({
      id,
      group,
      summary,
      reason,
      bad: sideOf(example, "bad"),
      good: sideOf(example, "good"),
      diff: example.manifest.replace(
        MARKED_LINE,
        (_, line, mark) => `${SIGNS[mark] ?? " "} ${line}\n`,
      ),
    })),
  );
