import { maskManifest } from "@podlife/core/validate";
import { structuredPatch } from "diff";
import { painter, printable } from "./terminal.ts";

const TONES = { "+": "good", "-": "bad" } as const;

/** A unified diff of a manifest, with `…` for whatever could be a secret. Empty if they are the same. */
export function renderDiff(
  file: string,
  before: string,
  after: string,
  { color = false }: { color?: boolean } = {},
): string {
  if (before === after) return "";
  const paint = painter(color);
  const [oldLines, newLines] = [before, after].map((text) => maskManifest(text).split("\n"));
  // The real texts are compared, as a change may be in a part that is hidden.
  const hunks = structuredPatch("", "", before, after, "", "", { context: 3 }).hunks.flatMap(
    (hunk) => {
      let [oldAt, newAt] = [hunk.oldStart - 1, hunk.newStart - 1];
      const lines = hunk.lines.map((line) => {
        const sign = line.charAt(0);
        if (sign === "\\") return line;
        const text = (sign === "+" ? newLines?.[newAt] : oldLines?.[oldAt]) ?? "";
        if (sign !== "+") oldAt++;
        if (sign !== "-") newAt++;
        const shown = text
          .replace(/^\uFEFF|\r$/g, "")
          .split("\t")
          .map(printable)
          .join("\t");
        return paint(sign === "+" || sign === "-" ? TONES[sign] : "plain", sign + shown);
      });
      const range = `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`;
      return [paint("accent", range), ...lines];
    },
  );
  const header = [`--- ${printable(file)}`, `+++ ${printable(file)}`].map((line) =>
    paint("strong", line),
  );
  return `${[...header, ...hunks].join("\n")}\n`;
}
