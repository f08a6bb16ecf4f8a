// Models apimachinery's resource.Quantity, in whole billionths so that sums are exact.

type Format = "decimal" | "binary" | "exponent";

export interface Quantity {
  nanos: bigint;
  /** Kubernetes writes a quantity back in the kind of suffix that it came with. */
  format: Format;
}

const ONE = 10n ** 9n;
const MILLI = 10n ** 6n;
const LARGEST_BINARY = (2n ** 63n - 1n) * ONE;
const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY_SUFFIXES = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
/** Bounds the work of arithmetic; no resource comes near it. */
const MOST_DIGITS = 100;

const SYNTAX = /^([+-]?)(\d*)(?:\.(\d*))?([eEinumkKMGTP]*(?:[+-]\d*|(?<=[a-zA-Z])\d+)?)$/;
const BAD_FORMAT =
  "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";

export const ZERO: Quantity = { nanos: 0n, format: "decimal" };

/** The quantity, or the decoder's complaint. */
export function readQuantity(value: string | number): Quantity | { error: string } {
  const text = String(value).trim();
  const match = text !== "" && text.length <= MOST_DIGITS && SYNTAX.exec(text);
  if (!match) return { error: BAD_FORMAT };
  const [, sign, whole = "", fraction = "", suffix = ""] = match;
  const scale = scaleOf(suffix);
  if (!scale) return { error: "unable to parse quantity's suffix" };

  const digits = BigInt(`0${whole}${fraction}`) * scale.factor;
  const exponent = Math.max(-2 * MOST_DIGITS, Math.min(scale.exponent, MOST_DIGITS));
  const shift = BigInt(exponent + 9 - fraction.length);
  const exact = shift < 0n ? divideUp(digits, 10n ** -shift) : digits * 10n ** shift;
  const nanos = scale.format === "binary" && exact > LARGEST_BINARY ? LARGEST_BINARY : exact;
  return { nanos: sign === "-" ? -nanos : nanos, format: scale.format };
}

function scaleOf(suffix: string): { format: Format; factor: bigint; exponent: number } | undefined {
  const decimal = DECIMAL_SUFFIXES.indexOf(suffix);
  if (decimal >= 0) return { format: "decimal", factor: 1n, exponent: decimal * 3 - 9 };
  const binary = BINARY_SUFFIXES.indexOf(suffix);
  if (binary >= 0) return { format: "binary", factor: 1024n ** BigInt(binary), exponent: 0 };
  if (!/^[eE][+-]?\d+$/.test(suffix)) return undefined;
  return { format: "exponent", factor: 1n, exponent: Number(suffix.slice(1)) };
}

const divideUp = (amount: bigint, divisor: bigint) => (amount + divisor - 1n) / divisor;
const magnitude = (nanos: bigint) => (nanos < 0n ? -nanos : nanos);

/** An amount of a resource as the server stores it: rounded up to a thousandth. 0 if unreadable. */
export function storedQuantity(value: string | number): Quantity {
  const quantity = readQuantity(value);
  if ("error" in quantity) return ZERO;
  const rounded = divideUp(magnitude(quantity.nanos), MILLI) * MILLI;
  return { ...quantity, nanos: quantity.nanos < 0n ? -rounded : rounded };
}

export const isWhole = ({ nanos }: Quantity): boolean => nanos % ONE === 0n;

export const sumOf = (quantities: readonly Quantity[]): Quantity => ({
  nanos: quantities.reduce((sum, { nanos }) => sum + nanos, 0n),
  format: quantities.find(({ nanos }) => nanos !== 0n)?.format ?? "decimal",
});

/** The canonical form: no fraction, and the largest suffix that allows that. */
export function formatQuantity(quantity: Quantity): string {
  const { nanos, format } = quantity;
  if (nanos === 0n) return "0";
  if (format === "binary" && isWhole(quantity) && magnitude(nanos) >= 1024n * ONE) {
    const [amount, steps] = factorOut(nanos / ONE, 1024n, BINARY_SUFFIXES.length - 1);
    return `${amount}${BINARY_SUFFIXES[steps]}`;
  }
  const most = format === "exponent" ? Infinity : DECIMAL_SUFFIXES.length - 1;
  const [amount, steps] = factorOut(nanos, 1000n, most);
  const exponent = steps * 3 - 9;
  return `${amount}${format === "exponent" && exponent !== 0 ? `e${exponent}` : DECIMAL_SUFFIXES[steps]}`;
}

function factorOut(amount: bigint, base: bigint, most: number): [rest: bigint, steps: number] {
  let [rest, steps] = [amount, 0];
  for (; steps < most && rest % base === 0n; steps++) rest /= base;
  return [rest, steps];
}
