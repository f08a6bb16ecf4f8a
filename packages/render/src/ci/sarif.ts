import type { Finding, Severity, ValidateResult } from "@podlife/core/validate";
import {
  messageLines,
  nameOf,
  ordinals,
  type Place,
  placeOf,
  plain,
  STANDARD_INPUT,
  sourceOf,
} from "./wording.ts";

const SCHEMA =
  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS: Record<Severity, string> = { error: "error", warning: "warning", info: "note" };

/** A validation's result as SARIF 2.1.0, for GitHub code scanning and other viewers. */
export function renderSarif(
  result: ValidateResult,
  tool: { version: string; rules: readonly { id: string; summary: string; reason: string }[] },
): string {
  const rules = tool.rules.map(({ id, summary, reason }) => ({
    id,
    shortDescription: textOf(summary),
    fullDescription: textOf(reason),
    help: textOf(reason),
  }));
  const indexes = new Map(rules.map(({ id }, index) => [id, index]));
  const ordinalOf = ordinals();
  const results = result.findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: indexes.get(finding.rule),
    level: LEVELS[finding.severity],
    message: messageOf(finding),
    locations: [locationOf(finding, finding.path)],
    relatedLocations: finding.related?.map((other, i) => ({
      id: i + 1,
      ...locationOf(other),
      message: textOf(labelOf(other)),
    })),
    partialFingerprints: fingerprintsOf(finding, ordinalOf),
  }));
  const driver = { name: "Podlife", version: tool.version, rules };
  const runs = [{ tool: { driver }, columnKind: "utf16CodeUnits", results }];
  return `${JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs }, null, 2)}\n`;
}

const labelOf = (place: Place): string => plain(nameOf(place) || placeOf(place));

/** `{0}` would be a placeholder. */
const escapeBraces = (text: string): string => text.replace(/[{}]/g, "$&$&");
const escapeBrackets = (text: string): string => text.replace(/[\\[\]]/g, "\\$&");

/** Not every viewer unescapes brackets, so they are escaped only where they could make a link. */
function textOf(text: string, links: string[] = []): { text: string } {
  const body = links.length > 0 || text.includes("](") ? escapeBrackets(text) : text;
  return { text: escapeBraces(links.length > 0 ? `${body}\nSee also ${links.join(", ")}.` : body) };
}

function messageOf(finding: Finding): { text: string } {
  // GitHub shows a related location only if the message links to it, and no logical location.
  const links = finding.related?.map((other, i) => `[${escapeBrackets(labelOf(other))}](${i + 1})`);
  const field = finding.path ? [`Field: ${plain(finding.path)}`] : [];
  return textOf([...messageLines(finding), ...field].join("\n"), links);
}

function locationOf(place: Place, path = "") {
  const { file = STANDARD_INPUT, line, column } = sourceOf(place);
  const name = path || place.object;
  const fullyQualifiedName = [place.namespace, place.object, path].filter(Boolean).join("/");
  return {
    physicalLocation: {
      artifactLocation: { uri: uriOf(file) },
      region: line === undefined ? undefined : { startLine: line, startColumn: column },
    },
    logicalLocations: name
      ? [{ name, fullyQualifiedName, kind: path ? "property" : "object" }]
      : undefined,
  };
}

function uriOf(file: string): string {
  // The root of a Windows share, of a drive, or of a POSIX path.
  const root = /^(?:\/\/|[A-Za-z]:\/|\/)/.exec(file)?.[0] ?? "";
  const segments: string[] = [];
  for (const segment of file.slice(root.length).split("/")) {
    // SARIF forbids `..` in a file URI.
    if (root && segment === "..") segments.pop();
    else if (segment && segment !== ".") segments.push(segment);
  }
  // encodeURIComponent throws on a lone surrogate.
  const path = segments.map((s) => encodeURIComponent(s.replace(/\p{Cs}/gu, "\uFFFD"))).join("/");
  if (!root) return path;
  return root === "//" ? `file://${path}` : `file:///${root.replace(/^\//, "")}${path}`;
}

function fingerprintsOf(finding: Finding, ordinalOf: (key: string) => number) {
  const { namespace, object, container, rule, file, line } = finding;
  const hash = hashOf(JSON.stringify([namespace, object, container, rule]));
  const fingerprint = `${hash}:${ordinalOf(hash)}`;
  return {
    "podlifeFinding/v1": fingerprint,
    // GitHub reads only this key. Its upload action fills it in from a file's line, and warns
    // of any other value, so we give it only where there is no such line.
    primaryLocationLineHash: file && line !== undefined ? undefined : fingerprint,
  };
}

/** 64-bit FNV-1a over code points, as Web Crypto is asynchronous. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
