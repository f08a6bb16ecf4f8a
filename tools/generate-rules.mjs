// Writes docs/rules.md from the rules themselves. Needs Node 24, which runs TypeScript:
//   node tools/generate-rules.mjs
import { writeFileSync } from "node:fs";
import { groupBy } from "../packages/core/src/group-by.ts";
import { listRules, validate } from "../packages/core/src/validate/index.ts";

export const PAGE = new URL("../docs/rules.md", import.meta.url);

const titled = (word) => word[0].toUpperCase() + word.slice(1);

function section({ id, summary, reason, diff, bad }) {
  const [{ severity, message, fix }] = validate(bad).findings;
  const { manifest: _, ...settings } = bad;
  const under = Object.keys(settings).length > 0 ? `With \`${JSON.stringify(settings)}\`:\n\n` : "";
  const mend = fix ? `\n>\n> ${fix.proven ? "Proven fix" : "Advice"}: ${fix.summary}` : "";
  return `### ${id}\n\n${summary} ${reason}\n\n${under}\`\`\`diff\n${diff}\`\`\`\n\n> **${severity}:** ${message}${mend}`;
}

export function rulesPage() {
  const rules = listRules();
  const rows = rules.map(({ id, summary }) => `| [\`${id}\`](#${id}) | ${summary} |`);
  const groups = [...groupBy(rules, ({ group }) => group)].map(
    ([group, each]) => `## ${titled(group)}\n\n${each.map(section).join("\n\n")}`,
  );
  return `<!-- Written by tools/generate-rules.mjs. -->

# Rules

What [\`podlife validate\`](validate.md) finds; \`podlife rules\` prints the same. Each example goes
from bad (\`-\`) to good (\`+\`), and is followed by the finding on the bad one. The tests run both.

| Rule | Finds |
|---|---|
${rows.join("\n")}

${groups.join("\n\n")}
`;
}

if (import.meta.main) writeFileSync(PAGE, rulesPage());
