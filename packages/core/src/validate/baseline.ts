import { z } from "zod";
import { readOwnFile } from "./config.ts";
import type { Finding } from "./result.ts";

const entrySchema = z.strictObject({
  object: z.string(),
  namespace: z.string().optional(),
  container: z.string().optional(),
  rule: z.string(),
  /** Over every copy of the object. With more such findings, all of them are shown again. */
  count: z.int().min(1).default(1),
});

/** Findings that a team has chosen to live with. No line or file is in it, so edits keep it true. */
export const baselineSchema = z.strictObject({
  version: z.literal(1, "this Podlife reads a baseline of version 1"),
  findings: z.array(entrySchema),
});

export type Baseline = z.output<typeof baselineSchema>;
export type Identity = Pick<Finding, "object" | "namespace" | "container" | "rule">;

/** @throws {InputError} that names the line at fault. */
export const readBaseline = (text: string): Baseline => readOwnFile(text, baselineSchema);

export const keyOf = ({ namespace, object, container, rule }: Identity): string =>
  JSON.stringify([namespace ?? "", object, container ?? "", rule]);

export function entriesFor(findings: readonly Identity[]): Baseline["findings"] {
  const entries = new Map<string, Baseline["findings"][number]>();
  for (const finding of findings) {
    const count = (entries.get(keyOf(finding))?.count ?? 0) + 1;
    entries.set(keyOf(finding), { ...finding, count });
  }
  return [...entries.values()];
}

/** Gives a function that says whether one of these findings is in the baseline. */
export function baselineMatcher(
  baseline: Baseline | undefined,
  findings: readonly Identity[],
): (finding: Identity) => boolean {
  const allowed = new Map(baseline?.findings.map((entry) => [keyOf(entry), entry.count]));
  const known = entriesFor(findings).filter(
    (each) => each.count <= (allowed.get(keyOf(each)) ?? 0),
  );
  const keys = new Set(known.map(keyOf));
  return (finding) => keys.has(keyOf(finding));
}
