import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { excerpter } from "../src/read/excerpt.ts";
import { maskDocument } from "../src/read/mask.ts";
import { styles, writeStyled } from "./support/yaml-styles.ts";

const OPTIONS = { seed: Number(process.env.SEED ?? 134), numRuns: Number(process.env.RUNS ?? 500) };

describe("maskDocument", () => {
  // What stands in `«»` is hidden.
  it.each([
    [
      "harmless values",
      "kind: Pod\nimage: a.io/b:1\nreplicas: 3\nschedule: '*/5 * * * *'\nx: true",
    ],
    ["labels", "labels: {env: prod}\nselector:\n  matchExpressions: [{key: a, values: [b]}]"],
    ["other text", 'host: «db»\nvaule: "«hunter2»"\npassword: «1234»'],
    ["comments", "--- # «a»\n# «b»\nkind: Pod # «c»\n#\nx: | # «d»\n  «# e»"],
    ["env", "env:\n- name: A\n  value: «1»\n- name: B\n  valueFrom: {secretKeyRef: {name: s}}"],
    ["env as a map or as text", "env: {PIN: «1», image: «x»}\nenvs: [«A=b»]"],
    ["misspelt lists", "a: [{name: A, vaule: «1»}]\nb: [{name: A, wert: «1», port: 80}]"],
    ["a list under a harmless key", "name:\n- «a»"],
    ["headers", "httpHeaders: [{name: Cookie, value: «a»}]"],
    ["parts of values as keys", "env: [{name: A, value: «a»,«b», «value:c», «d=e»: «f»}]"],
    ["a value read as a map", 'env:\n- value: {"«a»": «1», «name»: «b»}'],
    ["a value read as a tag or an anchor", "env:\n- value: «!abc»\n- value: «&def»"],
    ["a value joined to a name", "env:\n- name: «A»\n    «value:b»"],
    ["annotations", "annotations:\n  a.io/b: «1»\n  name: «c»\n  podlife/ignore: a, b"],
    ["data and status", "data: {name: «a»}\nstringData: {a: «1»}\nstatus: {a: [{type: «b»}]}"],
    ["queries", "- path: /up?«token»\n- path: '/up#«a»'\n- path: /up"],
    ["what redact finds", "image: «me:pw@a.io/b»\nname: «ghp_0123456789abcdef»"],
    ["a harmless command", "command: [sh, -c]\nargs: [sleep 5; exit 1]"],
    ["a script", "command:\n- /bin/sh\n- -ec\n- |\n  «a»\n\n    «b»\n- «-c»"],
    ["arguments", "command: [mysql, «-p»]\nargs: [«123»]"],
    ["arguments alone", "- args: [«hunter2»]\n- args: [/app, «-c»]\n- command: «app --key a»"],
    ["a command read as a map", "command:\n- «echo»: «1»"],
    ["aliased values", "name: &a «b»\nkind: &k Pod\ntype: *k\nenv: [{value: *a}]"],
    ["merged and aliased maps", "a: &m {port: «1»}\ndata: {<<: *m}\nb: &l [«1234»]\nargs: *l"],
    ["quotes over lines", 'a: "«b»\r\n  «c»"\r\nport: 1\r\n'],
    ["all of what does not parse", "«a: [b»\n  «c: 'd»"],
  ])("%s", (_, text) => {
    expect(maskDocument(text.replace(/[«»]/g, ""))).toBe(text.replace(/«[^»]*»/g, "…"));
  });

  it("hides secrets in any style, and keeps the lines", { timeout: 600_000 }, async () => {
    const secrets = fc.constantFrom(7654321, "s3cret", "a s3cret: 'b'", "a\n  s3cret\n");
    const property = fc.property(secrets, styles, (secret, style) => {
      const container = { name: "web", args: [secret], env: [{ name: "A", value: secret }] };
      const metadata = { annotations: { a: secret } };
      const text = writeStyled({ metadata, data: { a: secret }, containers: [container] }, style);
      const masked = maskDocument(text);
      expect(masked).not.toMatch(/7654321|s3cret|above|beside/);
      expect(masked).toContain("web");
      expect(masked.match(/\r?\n/g)).toEqual(text.match(/\r?\n/g));
    });
    await fc.assert(property, OPTIONS);
  });
});

describe("excerpter", () => {
  const frame = (text, word) => excerpter(text)(text.indexOf(word));

  it("gives one line before and three after", () => {
    expect(frame("a: 1\r\nb: x\r\nc:\r\n  port: 1\r\nd: 1\r\ne: 1\r\nf: 1\r\n", "c:")).toEqual({
      firstLine: 2,
      lines: ["b: …", "c:", "  port: 1", "d: 1", "e: 1"],
      column: 1,
      length: 1,
    });
  });

  it("leaves out the start mark and trailing blank lines", () => {
    const expected = { firstLine: 2, lines: ["kind: Pod"], column: 1, length: 4 };
    expect(frame("---\nkind: Pod\n\n", "kind")).toEqual(expected);
  });

  it("counts the column in the masked line", () => {
    const expected = { lines: ["{a: …, port: 1}"], column: 8, length: 4 };
    expect(frame("{a: long secret, port: 1}", "port")).toMatchObject(expected);
  });

  it("points at a hidden item", () => {
    expect(frame("args: [abc, def]", "def")).toMatchObject({ column: 11, length: 1 });
  });

  it("cuts a long line to a window", () => {
    const filler = Array(100).fill({ text: "secret" });
    const { lines, column, length } = frame(JSON.stringify([filler, { port: 1 }, filler]), '"port');
    expect(lines).toEqual([expect.stringMatching(/^….{118}…$/)]);
    expect(lines[0].slice(column - 1, column - 1 + length)).toBe('"port"');
  });
});
