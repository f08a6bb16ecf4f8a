import * as fc from "fast-check";

/** Ways in which people write manifests. `flowFrom` is the depth from which YAML has brackets. */
export const styles = fc.record({
  format: fc.constantFrom("yaml", "yaml", "yaml", "yaml", "json", "one-line json"),
  indent: fc.constantFrom(2, 4),
  indentsLists: fc.boolean(),
  flowFrom: fc.constantFrom(Infinity, Infinity, 1, 2, 4, 6),
  quote: fc.constantFrom("", "", "'", '"'),
  comments: fc.boolean(),
  startMark: fc.boolean(),
  eol: fc.constantFrom("\n", "\r\n"),
  finalNewline: fc.boolean(),
});

/** Shares no code with the writer under test. */
export function writeStyled(value, style): string {
  const text =
    style.format === "yaml"
      ? [...(style.startMark ? ["---"] : []), ...blockLines(value, style, 0)].join("\n")
      : JSON.stringify(value, null, style.format === "json" ? style.indent : 0);
  return (style.finalNewline ? `${text}\n` : text).replaceAll("\n", style.eol);
}

const isCollection = (value) => typeof value === "object" && value !== null;
const entriesOf = (value) => Object.entries(value).filter(([, field]) => field !== undefined);
const indented = (lines, width) => lines.map((line) => line && " ".repeat(width) + line);

function scalar(value, quote) {
  if (typeof value !== "string" || /[^ -~]/.test(value)) return JSON.stringify(value);
  if (quote === "'") return `'${value.replaceAll("'", "''")}'`;
  const isPlain =
    /^[a-z/][\w./-]*(?: [\w./-]+)*$/i.test(value) &&
    !/^(?:y|n|yes|no|on|off|true|false|null)$/i.test(value);
  return isPlain && !quote ? value : JSON.stringify(value);
}

function flow(value, style) {
  if (!isCollection(value)) return scalar(value, style.quote);
  if (Array.isArray(value)) return `[${value.map((item) => flow(item, style)).join(", ")}]`;
  const fields = entriesOf(value).map(
    ([key, field]) => `${scalar(key, "")}: ${flow(field, style)}`,
  );
  return `{${fields.join(", ")}}`;
}

function blockLines(owner, style, depth) {
  const isList = Array.isArray(owner);
  if (entriesOf(owner).length === 0) return [flow(owner, style)];
  return entriesOf(owner).flatMap(([key, value], i) => {
    const above = style.comments && i % 3 === 1 ? ["", `# above ${depth}.${i}`] : [];
    const comment = style.comments && i % 2 === 0 ? ` # beside ${depth}.${i}` : "";
    const mark = isList ? "-" : `${scalar(key, "")}:`;
    return [...above, ...entryLines(mark, value, comment, style, depth + 1)];
  });
}

function entryLines(mark, value, comment, style, depth) {
  if (typeof value === "string" && /^[!-~][ -~]*\n(?:[ -~\n]*[!-~]\n)?$/.test(value)) {
    return [`${mark} |${comment}`, ...indented(value.slice(0, -1).split("\n"), style.indent)];
  }
  if (!isCollection(value) || entriesOf(value).length === 0 || depth >= style.flowFrom) {
    return [`${mark} ${flow(value, style)}${comment}`];
  }
  const lines = blockLines(value, style, depth);
  if (mark === "-") return [`- ${lines[0]}`, ...indented(lines.slice(1), 2)];
  const isFlush = Array.isArray(value) && !style.indentsLists;
  return [mark + comment, ...indented(lines, isFlush ? 0 : style.indent)];
}
