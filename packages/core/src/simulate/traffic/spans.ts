/** In seconds; `to` may be Infinity. */
export interface Span {
  from: number;
  to: number;
}

/** `value` holds from `t` until the next step. */
export interface Step<Value> {
  t: number;
  value: Value;
}

export function spansOf<Value>(steps: readonly Step<Value>[], wanted: Value): Span[] {
  return union(
    steps.flatMap(({ t, value }, i) =>
      value === wanted ? [{ from: t, to: steps[i + 1]?.t ?? Infinity }] : [],
    ),
  );
}

/** In order, apart from each other, and none empty. */
export function union(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { from, to } of [...spans].sort((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else if (to > from) merged.push({ from, to });
  }
  return merged;
}

/** The time from 0 on that none of the spans covers. */
export function gaps(spans: readonly Span[]): Span[] {
  const covered = union(spans);
  return [{ to: 0 }, ...covered]
    .map(({ to }, i) => ({ from: to, to: covered[i]?.from ?? Infinity }))
    .filter(({ from, to }) => to > from);
}

/** Both lists are as `union` gives them. */
export function overlap(a: readonly Span[], b: readonly Span[]): Span[] {
  const shared: Span[] = [];
  let [i, j] = [0, 0];
  for (let x = a[i], y = b[j]; x && y; x = a[i], y = b[j]) {
    const span = { from: Math.max(x.from, y.from), to: Math.min(x.to, y.to) };
    if (span.to > span.from) shared.push(span);
    if (x.to < y.to) i++;
    else j++;
  }
  return shared;
}
