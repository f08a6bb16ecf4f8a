import { diffLines } from "diff";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { fixFiles, maskManifest, simulate, validate } from "../src/index.ts";
import { applyEdits } from "../src/kubernetes/edit.ts";
import { resolveRelease } from "../src/kubernetes/versions/release.ts";
import { readManifest } from "../src/read/manifest.ts";
import { reduceObject } from "../src/simulate/reduce.ts";
import { inspect } from "../src/validate/inspection.ts";
import { faultyManifests, SECRET } from "./support/faulty-manifests.ts";
import { scenarios } from "./support/random-scenarios.ts";
import { styles, writeStyled } from "./support/yaml-styles.ts";

const OPTIONS = { seed: Number(process.env.SEED ?? 134), numRuns: Number(process.env.RUNS ?? 150) };

/** `check` returns true when the case put it to the test, which many must. */
function holds(name, cases, check) {
  it(name, { timeout: 900_000 }, async () => {
    let tested = 0;
    await fc.assert(
      fc.property(cases, (each) => void (check(each) && tested++)),
      OPTIONS,
    );
    expect(tested).toBeGreaterThan(OPTIONS.numRuns / 4);
  });
}

const BYSTANDER = {
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name: "café" },
  data: { a: "yes" },
};

const written = fc
  .tuple(faultyManifests, styles, fc.constantFrom("", "\uFEFF"))
  .map(([{ objects, settings }, style, mark]) => {
    const documents = [BYSTANDER, ...objects].map((each) =>
      writeStyled(each, { ...style, finalNewline: true, startMark: false }),
    );
    return { objects, settings, style, documents, text: mark + documents.join(`---${style.eol}`) };
  });

const keyOf = ({ object, container, rule }) => `${object} ${container} ${rule}`;
const countIn = (findings, key) => findings.filter((each) => keyOf(each) === key).length;
const drainsOf = ({ budgets }) =>
  budgets.flatMap(({ containers }) =>
    containers.filter(({ name }) => name === "app").map(({ drain }) => drain.seconds),
  );

holds(
  "after a fix its finding is gone, none is new, and the rest of the text is as it was",
  written,
  ({ text, settings, style, documents, objects }) => {
    const before = validate({ manifest: text, ...settings, budgets: true });
    const {
      texts: [fixed],
      applied,
      unspliced,
    } = fixFiles({ files: [{ text }], ...settings });
    const after = validate({ manifest: fixed, ...settings, budgets: true });
    expect(unspliced).toEqual([]);
    expect(after.findings.filter(({ fix }) => fix?.proven)).toEqual([]);
    expect(fixFiles({ files: [{ text: fixed }], ...settings }).texts).toEqual([fixed]);
    expect(applied.length > 0).toBe(before.findings.some(({ fix }) => fix?.proven));

    for (const key of after.findings.map(keyOf))
      expect(countIn(after.findings, key), key).toBeLessThanOrEqual(countIn(before.findings, key));
    for (const key of applied.map(keyOf))
      expect(countIn(after.findings, key), key).toBeLessThan(countIn(before.findings, key));
    if (applied.some(({ object }) => /^(Deployment|Job)/.test(object)))
      expect(after.accepted).toBe(true);
    expect(drainsOf(after)[0] ?? 0).toBeGreaterThanOrEqual(drainsOf(before)[0] ?? 0);

    // The objects differ by just the edits that were named.
    const editsOf = ({ kind }) =>
      applied.filter(({ object }) => object.startsWith(`${kind}/`)).flatMap(({ fix }) => fix.edits);
    const all = [BYSTANDER, ...objects];
    expect(readManifest(fixed).map(({ value }) => value)).toEqual(
      all.map((each) => applyEdits(each, editsOf(each))),
    );
    for (const document of documents.filter((_, i) => editsOf(all[i]).length === 0))
      expect(fixed).toContain(document);
    expect(fixed.startsWith("\uFEFF")).toBe(text.startsWith("\uFEFF"));
    expect(fixed.replaceAll(style.eol, "")).not.toMatch(/[\r\n]/);
    for (const comment of new Set(text.match(/# .*/g)))
      expect(fixed.split(comment).length).toBeGreaterThanOrEqual(text.split(comment).length);

    // In block style, each edit that moves nothing rewrites at most one line or one script.
    const edits = all.flatMap(editsOf);
    if (
      style.format === "yaml" &&
      style.flowFrom === Infinity &&
      !edits.some(({ op }) => op === "move")
    ) {
      const removed = diffLines(text, fixed).filter((part) => part.removed);
      expect(removed.reduce((sum, { count }) => sum + count, 0)).toBeLessThanOrEqual(edits.length);
    }
    return applied.length > 0;
  },
);

holds("no reply, frame or masked text has a secret", written, ({ text, settings }) => {
  const result = validate({ manifest: text, ...settings, budgets: true, excerpts: true });
  const { texts, ...repairs } = fixFiles({ files: [{ text }], ...settings });
  expect(JSON.stringify([result, repairs, maskManifest(texts[0])])).not.toContain(SECRET);
  return text.includes(SECRET) && result.findings.length > 0;
});

holds("a screen hides no finding", faultyManifests, ({ objects, settings }) => {
  const [screened, thorough] = [false, true].map((isThorough) =>
    inspect({ files: [{ text: objects }], ...settings }, 10, () => isThorough).verdicts.flatMap(
      ({ faults }) => faults.map(({ message }) => message),
    ),
  );
  expect(screened).toEqual(thorough);
  return thorough.length > 0;
});

holds(
  "a workload's findings and budgets do not depend on what was measured before it",
  fc.tuple(faultyManifests, faultyManifests),
  ([{ objects: others }, { objects, settings }]) => {
    const inNamespace = (namespace, list) =>
      list.map((each) => ({
        ...each,
        metadata: { name: namespace + each.metadata.name, namespace },
      }));
    const [alone, after] = [[], inNamespace("a", others)].map((earlier) => {
      const { findings, budgets } = validate({
        manifest: [...earlier, ...inNamespace("b", objects)],
        ...settings,
        budgets: true,
      });
      return [...findings, ...budgets].filter(({ namespace }) => namespace === "b");
    });
    expect(after).toEqual(alone);
    return alone.length > 1;
  },
);

holds(
  "every message is whole, and every scenario can be played",
  faultyManifests,
  ({ objects, settings }) => {
    const { findings } = validate({ manifest: objects, ...settings });
    for (const { message, fix, scenario } of findings) {
      expect(`${message} ${fix?.summary ?? ""}`).not.toMatch(
        /undefined|NaN|Infinity|forever|\s\s|-\d+ s/,
      );
      if (scenario)
        expect(simulate(scenario).timeline.filter(({ kind }) => kind === "rejected")).toEqual([]);
    }
    return findings.some(({ scenario }) => scenario);
  },
);

const factsOf = ({ timeline }) => timeline.map(({ why, message, ...facts }) => facts);

holds(
  "a reduced manifest goes the same way",
  fc.oneof(
    scenarios,
    faultyManifests.map(({ objects, settings }) => ({ manifest: objects, ...settings })),
  ),
  (request) => {
    const whole = simulate(request);
    if (whole.timeline.some(({ kind }) => kind === "rejected")) return false;
    const release = resolveRelease(whole.kubernetes, {});
    const manifest = readManifest(request.manifest).map((each) => reduceObject(each, release));
    expect(factsOf(simulate({ ...request, manifest }))).toEqual(factsOf(whole));
    return true;
  },
);
