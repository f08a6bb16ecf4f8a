const CODES = { strong: 1, quiet: 2, bad: 31, good: 32, caution: 33, accent: 36 } as const;

export type Tone = keyof typeof CODES | "plain";
export type Paint = (tone: Tone, text: string) => string;

export interface Pen {
  width: number;
  paint: Paint;
  say(tone: Tone, text: string): string[];
}

const NARROWEST = 40;

export function penFor(options: { width?: number; color?: boolean }): Pen {
  const width = Math.max(NARROWEST, options.width ?? 80);
  const paint = painter(options.color ?? false);
  const say = (tone: Tone, text: string) => wrap(text, width).map((line) => paint(tone, line));
  return { width, paint, say };
}

export const joinBlocks = (blocks: string[][]): string =>
  `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;

export const painter =
  (color: boolean): Paint =>
  (tone, text) =>
    color && tone !== "plain" && text.trim() ? `\u001b[${CODES[tone]}m${text}\u001b[0m` : text;

/** Users' text must not move the cursor, set colours or turn the line around. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "\uFFFD");

/** Breaks text into printable lines of at most `width`, keeping a number with its unit. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of printable(text).split(/ (?!(?:s|min|h|d)\b)/)) {
    if (line && line.length + 1 + word.length > width) {
      lines.push(line);
      line = "";
    }
    line += line ? ` ${word}` : word;
    for (; line.length > width; line = line.slice(width)) lines.push(line.slice(0, width));
  }
  return [...lines, line];
}

/** Wraps with `marker` before the first line, and the others indented to match. */
export const hang = (marker: string, text: string, width: number): string[] =>
  wrap(text, width - marker.length).map(
    (line, i) => (i === 0 ? marker : " ".repeat(marker.length)) + line,
  );

/** A time for a column or an axis: `9.5s`, `2m05s`, `3h20m`. */
export function clockTime(seconds: number, decimals: 0 | 1): string {
  if (seconds < 119.95) return `${seconds.toFixed(decimals)}s`;
  const whole = Math.round(seconds);
  const [large, small, units] =
    whole < 3600 ? [whole / 60, whole % 60, "ms"] : [whole / 3600, (whole % 3600) / 60, "hm"];
  const rest =
    decimals === 0 && small < 1 ? "" : `${String(Math.floor(small)).padStart(2, "0")}${units[1]}`;
  return `${Math.floor(large)}${units[0]}${rest}`;
}
