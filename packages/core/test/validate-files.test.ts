import { describe, expect, it } from "vitest";
import {
  fixFiles,
  readBaseline,
  readConfig,
  updatedBaseline,
  validate,
  validateFiles,
} from "../src/index.ts";
import { SERVER, verdictsOf, web, webService } from "./support/findings.ts";
import { refusalOf } from "./support/pods.ts";
import { budget } from "./support/workloads.ts";

const podNamed = (name, metadata = "") => `apiVersion: v1
kind: Pod
metadata: {name: ${name}${metadata}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: app:1, livenessProbe: {tcpSocket: {port: 80}}}]
`;
const POD = podNamed("web");
const ZERO = "warning grace-period-zero";

const filesOf = (texts, fields = {}) =>
  Object.entries(texts).map(([file, text]) => ({
    file,
    text: typeof text === "string" ? text : JSON.stringify(text),
    ...fields,
  }));
const inFiles = (texts, request = {}) => validateFiles({ files: filesOf(texts), ...request });
const placesOf = ({ findings }) =>
  findings.map(({ file, line, rule }) => `${file}:${line} ${rule}`);

describe("a manifest as people save it", () => {
  const [clean] = validate({ manifest: POD, excerpts: true }).findings;
  it.each([
    ["a byte order mark", `\uFEFF${POD}`, 0],
    ["CRLF", POD.replaceAll("\n", "\r\n"), 0],
    ["a trailing ---", `${POD}---\n`, 0],
    ["empty documents", `---\n---\n# nothing\n---\n${POD}---\n\n---`, 4],
    ["non-ASCII text", `# Größe 日本語 🚀\n${podNamed("web", ", annotations: {by: Zoë 🚀}")}`, 1],
    ["a code fence", `\`\`\`yaml\n${POD}\`\`\`\n`, 1],
    ["no-break spaces", POD.replaceAll("  containers", "\u00A0\u00A0containers"), 0],
  ])("with %s gives the same finding and the same fix", (_, text, linesBefore) => {
    const { findings } = validate({ manifest: text, excerpts: true });
    const excerpt = { ...clean.excerpt, firstLine: clean.excerpt.firstLine + linesBefore };
    expect(findings).toEqual([{ ...clean, line: 5 + linesBefore, column: 3, excerpt }]);
    expect(fixFiles({ files: [{ text }] }).texts).toEqual([
      text.replace("Seconds: 0", "Seconds: 30"),
    ]);
  });

  it.each([
    [POD.replaceAll("  ", "\t"), "a tab is used as indentation"],
    [[...POD].join("\0"), "UTF-16"],
    ["", "empty"],
    ["# Source: chart/templates/a.yaml\n---\n", "empty"],
    [podNamed("{{ .Release.Name }}"), "Render it first"],
    [podNamed('"{{ .Release.Name }}"'), "Render it first"],
    [`{{- if .Values.on }}\n${POD}{{- end }}\n`, "Render it first"],
    [podNamed('"$NAME"'), "envsubst"],
  ])("is refused with its cause: %j", (manifest, cause) => {
    expect(refusalOf(() => validate({ manifest })).message).toContain(cause);
  });
});

describe("several documents", () => {
  it("are checked beside a broken one, which cannot be silenced", () => {
    const manifest = `a: [\n---\n${POD}---\nname: x\n`;
    const result = validate({ manifest, rules: { "document-unreadable": "off" } });
    expect(result.findings.map(({ rule, line }) => [rule, line])).toEqual([
      ["document-unreadable", 2],
      ["grace-period-zero", 7],
      ["document-unreadable", 10],
    ]);
    expect(result.accepted).toBe(false);
  });

  it("name the chart file that each came from", () => {
    const manifest = `---\n# Source: shop/templates/web.yaml\n${POD}---\n${podNamed("b")}`;
    expect(validate({ manifest }).findings.map(({ chartFile }) => chartFile)).toEqual([
      "shop/templates/web.yaml",
      undefined,
    ]);
  });

  it("are fixed in a List", () => {
    const list = (text) =>
      `kind: List\nitems:\n${[text, text.replace("web", "b")].map((each) => `- ${each.trimEnd().replaceAll("\n", "\n  ")}\n`).join("")}`;
    expect(fixFiles({ files: [{ text: list(POD) }] }).texts).toEqual([
      list(POD.replace("Seconds: 0", "Seconds: 30")),
    ]);
  });

  it("are left as they are where an anchor would spread a fix", () => {
    const text = POD.replace("Seconds: 0", "Seconds: &zero 0\n  priority: *zero");
    expect(fixFiles({ files: [{ text }] })).toMatchObject({
      texts: [text],
      applied: [],
      unspliced: [{ rule: "grace-period-zero" }],
    });
  });
});

describe("several files", () => {
  const of = (replicas) => web({}, {}, { replicas });

  it("tie a Service in one to pods in another", () => {
    const { findings } = inFiles({
      "a.yaml": web({ ...SERVER, lifecycle: {} }),
      "b.yaml": webService(),
    });
    expect(findings).toMatchObject([
      { file: "a.yaml", related: [{ file: "b.yaml", object: "Service/web", line: 1 }] },
    ]);
  });

  it("keep the copies for each environment apart", () => {
    const pdb = budget({ minAvailable: 1 });
    const result = inFiles({
      "dev/web.yaml": of(1),
      "dev/pdb.yaml": pdb,
      "prod/web.yaml": of(3),
      "prod/pdb.yaml": pdb,
    });
    expect(placesOf(result)).toEqual(["dev/pdb.yaml:1 disruption-budget-blocks-eviction"]);
  });

  it("may be something else, unless they were named", () => {
    const others = {
      "values.yaml": "replicas: 3\nservice: {kind: x}",
      "bad.json": "{",
      "empty.yaml": "",
    };
    const found = validateFiles({
      files: filesOf({ ...others, "broken.yaml": "kind: Pod\n\tx: [" }, { mayBeOther: true }),
    });
    expect(found.passedOver).toEqual({ "other file": 3 });
    expect(found.findings).toMatchObject([{ file: "broken.yaml" }]);
    expect(inFiles(others).findings.map(({ file }) => file)).toEqual(Object.keys(others));
  });

  it("may be Kustomize's patches, whose field names still count", () => {
    const patch = {
      ...web({ image: undefined, $patch: "merge", livenesProbe: {} }),
      metadata: { name: "web" },
    };
    const result = inFiles({
      "overlay/kustomization.yaml": "patches:\n- path: ./p.yaml\n- path: ../ops.yaml\n",
      "overlay/p.yaml": patch,
      "ops.yaml": "- {op: remove, path: /spec/replicas}\n",
    });
    expect(placesOf(result)).toEqual(["overlay/p.yaml:1 field-unknown"]);
    expect(result.accepted).toBe(true);
  });

  it("do not excuse a whole object that lacks only its selector", () => {
    const object = web();
    delete object.spec.selector;
    expect(verdictsOf(inFiles({ "a.yaml": object }))).toContain("error api-rejects");
  });
});

describe("suppression by annotation", () => {
  const ignoring = (key, value) =>
    validate({
      manifest: podNamed("web", `, annotations: {${key}: "${value}", podlife/ready-after: 90s}`),
    });
  it.each([
    ["podlife/ignore", "grace-period-zero, liveness-kills-slow-start", [], 2],
    ["podlife/ignore.app", "liveness-kills-slow-start", [ZERO], 1],
    [
      "podlife/ignore.ap",
      "liveness-kills-slow-start",
      ["warning annotation-invalid", ZERO, "error liveness-kills-slow-start"],
      0,
    ],
    [
      "podlife/ignore",
      "grace-period-zro liveness-kills-slow-start",
      ["warning annotation-invalid", ZERO],
      1,
    ],
  ])("%s: %s", (key, value, expected, annotation) => {
    const result = ignoring(key, value);
    expect(verdictsOf(result)).toEqual(expected);
    expect(result.hidden).toEqual({ annotation, baseline: 0 });
  });
});

describe("a config", () => {
  const config = readConfig(`version: 1
kubernetes: 1.30
behavior: {"*": {readyAfter: 5s}}
exclude: vendor
overrides:
  - paths: legacy
    kubernetes: "1.20"
    rules: {grace-period-zero: off}
  - paths: "shop/templates/**"
    rules: {grace-period-zero: error}
  - workloads: [Pod/slow-*]
    behavior: {app: {readyAfter: 2m}}
`);

  it.each([
    ["a.yaml", POD, [ZERO], "1.30"],
    ["legacy/deep/a.yaml", POD, [], "1.20"],
    ["out.yaml", `# Source: shop/templates/a.yaml\n${POD}`, ["error grace-period-zero"], "1.30"],
    ["legacy/a.yaml", podNamed("slow-db"), ["error liveness-kills-slow-start"], "1.20"],
    ["legacy/b.yaml", podNamed("slow-db", ", annotations: {podlife/ready-after: 1s}"), [], "1.20"],
  ])("scopes its settings for %s", (file, text, expected, version) => {
    const result = inFiles({ [file]: text, "vendor/x.yaml": "{{" }, { config });
    expect(verdictsOf(result)).toEqual(expected);
    expect(result.summary).toContain(`Kubernetes ${version} `);
  });

  it("gives way to the request", () => {
    expect(inFiles({ "legacy/a.yaml": POD }, { config, kubernetes: "1.34" }).summary).toContain(
      "1.34",
    );
  });

  it.each([
    ["kubernetes: 1.30", "version 1", 1],
    ["version: 2", "version 1", 1],
    ["version: 1\n\nrule: {}", 'unknown field "rule"', 3],
    ["version: 1\nrules:\n  shell-as-pid1: off", "did you mean shell-as-pid-1?", 3],
    ["version: 1\noverrides:\n  - rules: {}", "needs paths or workloads", 3],
    ["version: 1\noverrides: [{paths: a, kubernetes: '1.9'}]", "not modelled", undefined],
  ])("is refused for %j", (text, cause, line) => {
    const error = refusalOf(() => readConfig(text));
    expect([error.message, error.position?.line]).toEqual([expect.stringContaining(cause), line]);
  });

  it("may name containers that are not there, which a request may not", () => {
    const behavior = { ap: { readyAfter: 90 } };
    expect(verdictsOf(inFiles({ "a.yaml": POD }, { config: { version: 1, behavior } }))).toEqual([
      ZERO,
    ]);
    expect(refusalOf(() => validate({ manifest: POD, behavior })).message).toContain(
      "matches nothing",
    );
  });
});

describe("a baseline", () => {
  // Version 1, as it is stored.
  const baseline = readBaseline(`{"version": 1, "findings": [
    {"object": "Pod/web", "rule": "grace-period-zero", "count": 1},
    {"object": "Pod/web", "container": "app", "rule": "field-unknown", "count": 1}]}`);
  const withFields = (fields) => POD.replace("image:", `${fields}, image:`);

  it("is what the files have", () => {
    expect(updatedBaseline({ files: filesOf({ "a.yaml": withFields("colour: 1") }) })).toEqual(
      baseline,
    );
  });

  it("holds when lines and files change, and keeps a fix away", () => {
    const files = filesOf({ "moved.yaml": `\n\n# new\n${POD}` });
    expect(validateFiles({ files, baseline })).toMatchObject({
      findings: [],
      hidden: { baseline: 1 },
    });
    expect(fixFiles({ files, baseline }).applied).toEqual([]);
  });

  it.each([
    ["another object", podNamed("other"), 1],
    ["another namespace", podNamed("web", ", namespace: b"), 1],
    ["one more of a kind", withFields("colour: 1, shape: 2"), 2],
  ])("does not hide %s", (_, text, count) => {
    expect(inFiles({ "a.yaml": text }, { baseline }).findings).toHaveLength(count);
  });

  it("drops what is mended, and keeps what it says of other objects", () => {
    const objectsAfter = (text) =>
      updatedBaseline({ files: [{ text }], baseline }).findings.map(({ object }) => object);
    expect(objectsAfter(POD)).toEqual(["Pod/web"]);
    expect(objectsAfter(podNamed("a"))).toEqual(["Pod/a", "Pod/web", "Pod/web"]);
  });
});
