// kubectl's YAML library is neither YAML 1.1 nor 1.2. These rules are held against its answers.

const WORDS = new Map<string, boolean | null | number>([
  ...spellings(true, "y", "yes", "on", "true"),
  ...spellings(false, "n", "no", "off", "false"),
  ...spellings(null, "", "~", "null"),
  ...[".inf", ".Inf", ".INF"].flatMap((word) => [
    [word, Infinity] as const,
    [`+${word}`, Infinity] as const,
    [`-${word}`, -Infinity] as const,
  ]),
  ...[".nan", ".NaN", ".NAN"].map((word) => [word, Number.NaN] as const),
]);

const PREFIXED_INTEGER = /^([-+]?)(0x[0-9a-f]+|0b[01]+|0o?[0-7]+)$/i;
const DECIMAL = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;

function spellings<Value>(value: Value, ...words: string[]): (readonly [string, Value])[] {
  return words
    .flatMap((word) => [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)])
    .map((word) => [word, value]);
}

/** The value of a scalar that has no quotes. */
export function resolvePlainScalar(text: string): string | number | boolean | null {
  const word = WORDS.get(text);
  if (word !== undefined) return word;
  if (!/^(?:[-+\d]|\.\d)/.test(text)) return text;

  const digits = text.replaceAll("_", "");
  const [, sign, integer] = PREFIXED_INTEGER.exec(digits) ?? [];
  if (integer) {
    const magnitude = Number(integer.replace(/^0(?=\d)/, "0o"));
    return sign === "-" ? 0 - magnitude : magnitude;
  }
  // Adding zero turns -0 into 0.
  const decimal = DECIMAL.test(digits) ? Number(digits) + 0 : Number.NaN;
  return Number.isFinite(decimal) ? decimal : text;
}
