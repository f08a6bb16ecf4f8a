const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

const VERB = /^\s*(simulate|validate)(?:[ \t]*\r?\n|[ \t]+|$|(?=`))/i;

export const verbOf = (text: string): string => VERB.exec(text)?.[1]?.toLowerCase() ?? "simulate";

/** The manifest in a command's text, with what Slack does to text undone. */
export function manifestOf(text: string): string {
  const typed = text
    // A typed < arrives as &lt;, so any that is left is Slack's own link around a host-like word.
    .replace(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_, target: string, label?: string) => label ?? target)
    .replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(VERB, "");

  // Prose may stand around the fences, and the last one may be missing.
  const fenced = typed.split("```").filter((_, i) => i % 2 === 1);
  if (fenced.length === 0) return typed;
  return fenced.map((block) => block.replace(/^(?:ya?ml|json)?[ \t]*\r?\n/i, "")).join("\n---\n");
}
