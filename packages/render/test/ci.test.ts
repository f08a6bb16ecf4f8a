import type { Finding, Severity, ValidateResult } from "@podlife/core/validate";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { describe, expect, it } from "vitest";
import { renderGitHub } from "../src/ci/github.ts";
import { renderJUnit } from "../src/ci/junit.ts";
import { renderSarif } from "../src/ci/sarif.ts";
import { sarifFaults } from "./support/sarif.ts";

const BASE: Finding = {
  rule: "grace",
  severity: "error",
  message: "It is killed.",
  object: "Pod/web",
  path: "spec.containers[0]",
  file: "k8s/web.yaml",
  line: 12,
  column: 7,
};
const FIX = { summary: "Wait longer.", proven: true, assumptions: [], edits: [] };
const PIPED = { file: undefined };
const CHART = { file: undefined, chartFile: "shop/templates/web.yaml" };

const resultOf = (...changes: Partial<Finding>[]): ValidateResult => ({
  kubernetes: "1.34",
  basis: "recorded",
  accepted: true,
  summary: "The summary.",
  findings: changes.map((change) => ({ ...BASE, ...change })),
  checked: 1,
  passedOver: {},
  hidden: { annotation: 0, baseline: 0 },
});

const HOSTILE = [
  "a\n::warning::b\r::notice::c",
  "  ::warning::a",
  "a ###[warning]b",
  "a,line=1::b%0A",
  "]]><a b=\"c\" d='e'>&amp;&",
  "\u0000\u001b[2J\u0085\u2028\u202e\uFFFE\uFFFF",
  "\ud800 \udc00 😀",
  "{0} [a](1) \\[b\\](2) #?",
];

function hostileResult(text: string): ValidateResult {
  const place = { object: text, namespace: text, file: text, chartFile: text };
  const fix = { ...FIX, summary: text, proven: false, unprovenBecause: text, assumptions: [text] };
  const finding = { ...place, message: text, path: text, container: text, related: [place], fix };
  return { ...resultOf(finding, { ...finding, ...PIPED, severity: "info" }), summary: text };
}

describe("SARIF", () => {
  const tool = {
    version: "1.2.3",
    rules: [
      { id: "probe", summary: "A probe fails.", reason: "It has {}." },
      { id: "grace", summary: "Too little grace.", reason: "Work is lost." },
    ],
  };
  function runOf(result: ValidateResult) {
    const text = renderSarif(result, tool);
    expect(sarifFaults(text)).toEqual([]);
    return JSON.parse(text).runs[0];
  }
  const one = (change: Partial<Finding>) => runOf(resultOf(change)).results[0];
  const physical = (change: Partial<Finding>) => one(change).locations[0].physicalLocation;

  it.each([
    ['"k8s/web.yaml"', '"k8s/a b.yaml"', "uri-reference"],
    ['"level": "error"', '"level": "info"', "/level"],
    ['"startLine": 12', '"startLine": 0', "/startLine"],
  ])("is checked by a schema that notices %s becoming %s", (good, bad, fault) => {
    const text = renderSarif(resultOf({}), tool).replace(good, bad);
    expect(sarifFaults(text)).toEqual([expect.stringContaining(fault)]);
  });

  it("describes the rules even when nothing is found", () => {
    const run = runOf(resultOf());
    expect(run).toMatchObject({ columnKind: "utf16CodeUnits", results: [] });
    expect(run.tool.driver.rules[0]).toEqual({
      id: "probe",
      shortDescription: { text: "A probe fails." },
      fullDescription: { text: "It has {{}}." },
      help: { text: "It has {{}}." },
    });
  });

  it("gives a finding its rule, level, places and fix", () => {
    expect(one({ severity: "info", namespace: "shop", fix: FIX })).toMatchObject({
      ruleId: "grace",
      ruleIndex: 1,
      level: "note",
      message: {
        text: "Pod/web in shop: It is killed.\nFix (proven): Wait longer.\nField: spec.containers[0]",
      },
      locations: [
        {
          physicalLocation: { region: { startLine: 12, startColumn: 7 } },
          logicalLocations: [{ fullyQualifiedName: "shop/Pod/web/spec.containers[0]" }],
        },
      ],
    });
  });

  it("says why a fix is not proven, and what it assumes", () => {
    const fix = { ...FIX, proven: false, unprovenBecause: "it varies", assumptions: ["a", "b"] };
    expect(one({ fix }).message.text).toContain(
      "Fix (not proven: it varies): Wait longer.\nThe fix assumes: a; b.",
    );
  });

  it("leaves out what it does not know", () => {
    const found = one({ rule: "other", object: "", path: "", line: undefined });
    expect(found).not.toHaveProperty("ruleIndex");
    expect(found.message.text).toBe("It is killed.");
    expect(found.locations).toEqual([
      { physicalLocation: { artifactLocation: { uri: "k8s/web.yaml" } } },
    ]);
  });

  it.each([
    ["./a b/é#?%.yaml", "a%20b/%C3%A9%23%3F%25.yaml"],
    ["../a:b.yaml", "../a%3Ab.yaml"],
    ["/srv/old/../a b.yaml", "file:///srv/a%20b.yaml"],
    ["C:/a b.yaml", "file:///C:/a%20b.yaml"],
    ["//host/share/a.yaml", "file://host/share/a.yaml"],
  ])("writes the file %s as %s", (file, uri) => {
    expect(physical({ file }).artifactLocation).toEqual({ uri });
  });

  it("never pairs a template with a line of its output", () => {
    expect(physical(CHART)).toEqual({ artifactLocation: { uri: CHART.chartFile } });
    expect(physical({ chartFile: CHART.chartFile })).toEqual(physical({}));
    expect(physical(PIPED)).toEqual({ ...physical({}), artifactLocation: { uri: "stdin" } });
  });

  it("links to related objects", () => {
    const other = { object: "Service/a]", file: "service.yaml", line: 3 };
    const { message, relatedLocations } = one({ related: [other, other] });
    expect(message.text).toContain("\\[0\\]\nSee also [Service/a\\]](1), [Service/a\\]](2).");
    expect(relatedLocations).toMatchObject([
      { id: 1, physicalLocation: { region: { startLine: 3 } } },
      { id: 2, physicalLocation: { artifactLocation: { uri: "service.yaml" } } },
    ]);
  });

  it("makes no placeholder or link of users' text", () => {
    expect(one({ message: "{0} \\[a](1)", path: "" }).message.text).toBe(
      "Pod/web: {{0}} \\\\\\[a\\](1)",
    );
  });

  it("keeps a fingerprint when a finding moves, and gives each finding its own", () => {
    expect(one({ line: 99, message: "Other." }).partialFingerprints).toEqual(
      one({}).partialFingerprints,
    );
    const changes = [{}, { namespace: "a" }, { object: "a" }, { container: "a" }, { rule: "a" }];
    const alone = changes.map((change) => one(change).partialFingerprints["podlifeFinding/v1"]);
    expect(new Set(alone).size).toBe(changes.length);
    const repeat = runOf(resultOf({}, {})).results[1].partialFingerprints;
    expect(repeat).toEqual({ "podlifeFinding/v1": alone[0].replace(":1", ":2") });
  });

  it("gives GitHub a fingerprint where its action cannot compute one", () => {
    expect(one({}).partialFingerprints).not.toHaveProperty("primaryLocationLineHash");
    for (const change of [CHART, PIPED])
      expect(one(change).partialFingerprints).toHaveProperty("primaryLocationLineHash");
  });

  it.each(HOSTILE)("stays valid with %j everywhere", (text) => {
    for (const { message } of runOf(hostileResult(text)).results)
      expect(message.text.replace(/\\.|{{|}}/g, "").match(/[{}]|\]\(/g)).toEqual(["]("]);
  });
});

describe("JUnit", () => {
  const inside = (parent: XmlElement | null) =>
    (parent?.children ?? []).filter((child) => child instanceof XmlElement);
  function reportOf(result: ValidateResult, failing: Severity[] = ["error"]) {
    const { root } = parseXml(renderJUnit(result, { failing }));
    const suites = inside(root);
    const cases = suites.flatMap(inside);
    return { root, suites, cases, outcomes: cases.flatMap(inside) };
  }

  it.each(["\u0000", "\ud800", "]]>", "&"])("is read by a parser that refuses %j", (text) => {
    expect(() => parseXml(`<a>${text}</a>`)).toThrow();
  });

  it("has a suite for each file, and fails only the severities asked for", () => {
    const result = resultOf({}, { severity: "info" }, { ...CHART, severity: "warning" }, PIPED);
    const { root, suites, outcomes } = reportOf(result, ["error", "warning"]);
    expect(root?.attributes).toMatchObject({ tests: "4", failures: "3", skipped: "1" });
    expect(suites.map((suite) => suite.attributes)).toMatchObject([
      { name: "k8s/web.yaml", tests: "2", failures: "1", skipped: "1" },
      { name: CHART.chartFile, tests: "1", failures: "1", skipped: "0" },
      { name: "stdin", tests: "1", failures: "1", skipped: "0" },
    ]);
    expect(outcomes.map(({ name }) => name)).toEqual(["failure", "skipped", "failure", "failure"]);
    expect(outcomes[1]?.attributes.message).toBe("It is killed.");
    expect(outcomes[1]?.text).toBe(
      "Pod/web: It is killed.\nAt k8s/web.yaml:12:7, spec.containers[0]",
    );
    expect(outcomes[2]?.text).toContain(`At ${CHART.chartFile}, spec`);
  });

  it("names each test once, and without its line", () => {
    const result = resultOf({}, { line: 40 }, { object: "a\u0001" }, { object: "a\u0002" });
    expect(reportOf(result).cases.map(({ attributes }) => attributes.name)).toEqual([
      "Pod/web spec.containers[0] [grace]",
      "Pod/web spec.containers[0] [grace] (2)",
      "a\uFFFD spec.containers[0] [grace]",
      "a\uFFFD spec.containers[0] [grace] (2)",
    ]);
  });

  it("has one passing test when nothing is found", () => {
    const { root, suites, outcomes } = reportOf(resultOf());
    for (const counted of [root, ...suites])
      expect(counted?.attributes).toMatchObject({ tests: "1", failures: "0", skipped: "0" });
    expect(outcomes.map(({ name, text }) => [name, text])).toEqual([
      ["system-out", "The summary."],
    ]);
  });

  it("gives markup back as it was written", () => {
    const message = `]]> <a b="c"> &amp; 😀`;
    const [failure] = reportOf(resultOf({ message })).outcomes;
    expect(failure?.attributes.message).toBe(message);
    expect(failure?.text).toContain(message);
  });

  it.each(HOSTILE)("stays well-formed with %j everywhere", (text) => {
    const result = hostileResult(text);
    expect(reportOf(result).outcomes.map(({ name }) => name)).toEqual(["failure", "skipped"]);
    expect(reportOf({ ...result, findings: [] }).cases).toHaveLength(1);
  });
});

describe("GitHub Actions", () => {
  it("writes a command for each finding, then the summary", () => {
    const related = [{ object: "Service/web", file: "service.yaml", line: 3 }];
    const result = resultOf(
      { fix: FIX, path: "" },
      { ...CHART, severity: "warning", path: "spec" },
      { ...PIPED, severity: "info", path: "", related },
    );
    expect(renderGitHub(result).split("\n")).toEqual([
      "::error file=k8s/web.yaml,line=12,col=7,title=Podlife grace::Pod/web: It is killed.%0AFix (proven): Wait longer.%0AAt k8s/web.yaml:12:7",
      "::warning file=shop/templates/web.yaml,title=Podlife grace::Pod/web: It is killed.%0AAt shop/templates/web.yaml, spec",
      "::notice title=Podlife grace::Pod/web: It is killed.%0AAt stdin:12:7%0ASee also Service/web at service.yaml:3",
      "The summary.",
      "",
    ]);
  });

  it("writes only the summary when nothing is found", () => {
    expect(renderGitHub(resultOf())).toBe("The summary.\n");
  });

  it("escapes properties more than data", () => {
    expect(renderGitHub(resultOf({ file: "a,b:c%\r\n", message: "d,e:f%0A" }))).toContain(
      "file=a%2Cb%3Ac%25%0D%0A,line=12,col=7,title=Podlife grace::Pod/web: d,e:f%250A",
    );
  });

  it.each(HOSTILE)("starts no command of users' own with %j everywhere", (text) => {
    const output = renderGitHub(hostileResult(text));
    expect(output.split("\n")).toEqual([
      expect.stringMatching(/^::error file=[^,:]+,line=12,col=7,title=Podlife grace::/),
      expect.stringMatching(/^::notice file=[^,:]+,title=Podlife grace::/),
      expect.not.stringMatching(/^\s*::/),
      "",
    ]);
    expect(output.replaceAll("\n", "")).not.toMatch(/##\[|[\p{Cc}\p{Cf}\p{Cs}\p{Zl}]/u);
  });
});
