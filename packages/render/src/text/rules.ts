import type { RuleInfo } from "@podlife/core/validate";
import { hang, joinBlocks, penFor } from "./terminal.ts";

type Options = { width?: number; color?: boolean };

/** Every rule in a line, by group. */
export function renderRules(rules: readonly RuleInfo[], options: Options = {}): string {
  const { width, paint } = penFor(options);
  const column = Math.max(...rules.map(({ id }) => id.length)) + 4;
  const groups = [...new Set(rules.map(({ group }) => group))];
  return joinBlocks(
    groups.map((name) => [
      paint("strong", name),
      ...rules
        .filter(({ group }) => group === name)
        .flatMap(({ id, summary }) =>
          width < 2 * column
            ? [`  ${id}`, ...hang("    ", summary, width)]
            : hang(`  ${id}`.padEnd(column), summary, width),
        ),
    ]),
  );
}

/** One rule, with its reason and its example. */
export function renderRule(
  { id, summary, reason, diff, bad }: RuleInfo,
  options: Options = {},
): string {
  const { paint, say } = penFor(options);
  const { manifest: _, ...settings } = bad;
  const under = Object.keys(settings).length > 0 ? `, with ${JSON.stringify(settings)}` : "";
  const toneOf = (line: string) =>
    line.startsWith("-") ? "bad" : line.startsWith("+") ? "good" : "plain";
  return joinBlocks([
    [paint("strong", id), ...say("plain", summary)],
    say("plain", reason),
    say("quiet", `From bad (-) to good (+)${under}:`),
    diff
      .trimEnd()
      .split("\n")
      .map((line) => paint(toneOf(line), line)),
  ]);
}
