import { isHarmlessCommand, redact } from "../redact.ts";
import type { Entry, SyntaxNode } from "./syntax-tree.ts";
import { resolvePlainScalar } from "./yaml-scalar.ts";

/** What a part of a manifest holds, which decides how much of it is shown. */
type Zone =
  | "open"
  | "labels"
  /** Environment variables and headers: names are shown. */
  | "pairs"
  | "annotations"
  /** Only keys are shown. */
  | "data"
  | "status"
  /** Brackets or a colon can make a map of a secret, so not even keys are shown. */
  | "secret";

/** Loose, because a misspelt key holds the same secrets. */
const ZONES: readonly [key: RegExp, zone: Zone][] = [
  [/^v[alue]{2,5}s?$|^(?:com+ands?|cmd|args?)$/i, "secret"],
  [/env|^evn|header/i, "pairs"],
  [/^an+ot/i, "annotations"],
  [/^(?:string|binary)?.?data$/i, "data"],
  [/^status$/i, "status"],
  [/^(?:labels|matchLabels|matchExpressions|selector|nodeSelector)$/, "labels"],
];

const HARMLESS_KEYS = new Set(
  `apiVersion kind name generateName namespace image imagePullPolicy restartPolicy type protocol
  scheme port targetPort containerPort cpu memory ephemeral-storage storage maxSurge maxUnavailable
  minAvailable mountPath subPath serviceName serviceAccountName priorityClassName secretName
  claimName fieldPath operator effect topologyKey whenUnsatisfiable dnsPolicy concurrencyPolicy
  podManagementPolicy podReplacementPolicy completionMode unhealthyPodEvictionPolicy action
  externalTrafficPolicy sessionAffinity clusterIP resourceName stopSignal timeZone
  terminationMessagePath terminationMessagePolicy schedulerName`.split(/\s+/),
);

// Each shape is narrow, since a wrongly indented line becomes part of the value above it.
const WORD = /^[\w./-]*$/;
const HARMLESS_VALUE = /^[\w./:@%+-]*$/;
const SCHEDULE = /^(?:@\w+|[\d*?/,-]+(?: +[\w*?/,-]{1,30}){4})$/;
const PATH_BEFORE_QUERY = /^[\w./~%-]*(?:$|[?#])/;
const SECRET_KEY = /pass|pwd|secret|token|credential|key$|pin$|value/i;
const MEASURE_KEY = /(?:seconds|threshold|port|replicas|limit)$/i;
const SHELL = /^(?:(?:\/usr)?\/bin\/)?(?:ba|da|a|z)?sh$/;
const SHELL_FLAG = /^-[ceilux]{1,5}$/;
const PROGRAM = /^[\w./][\w./-]*$/;
const PROGRAM_IN_ARGS = /^\.?\/[a-z\d_./-]+$/;

const resolved = (node: SyntaxNode) => node.target ?? node;
const nameOf = ({ key }: Entry) => (key ? resolved(key).text : "");
const zoneOfKey = (key: string) => ZONES.find(([pattern]) => pattern.test(key))?.[1];
const isSensitive = (zone: Zone) => zone !== "open" && zone !== "labels";

/** The scalars that may hold a secret, each with how many of its first characters do not. */
export function findSecrets(root: SyntaxNode): Map<SyntaxNode, number> {
  const secrets = new Map<SyntaxNode, number>();
  const followed = new Set<string>();

  function show(node: SyntaxNode, length: number) {
    const shown = node.text.slice(0, length);
    const safe = redact(shown) === shown ? length : 0;
    if (safe < node.text.length) secrets.set(node, Math.min(safe, secrets.get(node) ?? safe));
  }

  function visit(node: SyntaxNode, zone: Zone, key: string, isItem: boolean, inNamedItem = false) {
    if (node.target) {
      // An anchored value must be fit for every place that uses it.
      const use = [node.target.start, node.target.kind, zone, key, isItem, inNamedItem].join();
      if (followed.has(use)) return;
      followed.add(use);
      visit(node.target, zone, key, isItem, inNamedItem);
    } else if (node.kind === "map") visitMap(node, zone, isItem);
    else if (node.kind === "scalar") show(node, shownLength(node, zone, key, inNamedItem));
    // No harmless key holds a list, so items do not pass for the key's own value.
    else for (const { value } of node.entries) visit(value, zone, `- ${key}`, true, inNamedItem);
  }

  function visitMap(map: SyntaxNode, outer: Zone, isItem: boolean) {
    const names = map.entries.map(nameOf);
    const isNamed = isItem && names.includes("name");
    const isPair = isNamed && names.some((name) => /^v[alue]{2,5}$/i.test(name));
    const zone = isPair && !isSensitive(outer) ? "pairs" : outer;
    const words = zone === "open" ? shownWords(map) : undefined;
    for (const entry of map.entries) {
      const [name, value] = [nameOf(entry), resolved(entry.value)];
      const isShown = isKeyShown(entry, zone, isItem);
      if (entry.key) show(resolved(entry.key), isShown ? Infinity : 0);
      if (name === "<<") visit(entry.value, zone, name, isItem);
      else if (words && (name === "command" || name === "args")) {
        for (const word of wordsOf(value)) {
          if (words.has(word)) show(word, Infinity);
          else visit(word, "secret", name, false);
        }
      } else {
        const inner = isShown ? innerZone(zone, name, value.kind === "scalar") : "secret";
        visit(entry.value, inner, name, false, isNamed);
      }
    }
  }

  visit(root, "open", "", false);
  return secrets;
}

function innerZone(zone: Zone, key: string, isScalar: boolean): Zone {
  if (zone === "open") return zoneOfKey(key) ?? zone;
  // `env: prod` is a label like any other.
  if (zone === "labels") return isScalar || key === "values" ? zone : (zoneOfKey(key) ?? zone);
  if (isScalar || zone === "status") return zone;
  return zone === "pairs" && /^valueFrom$|Ref$/.test(key) ? "open" : "secret";
}

/** A missing space or a stray comma turns part of a value into a key. */
function isKeyShown(entry: Entry, zone: Zone, isItem: boolean): boolean {
  const { key, value } = entry;
  const name = nameOf(entry);
  if (zone === "secret" || value.opening === key?.end) return false;
  if (name === "<<" || name === "name" || name === "value") return true;
  if (!isSensitive(zone)) return !isItem || WORD.test(name);
  const isNull = value.kind === "scalar" && value.start === value.end;
  return !isNull && (zone === "pairs" ? /^[\w.-]+$/ : WORD).test(name);
}

function shownLength({ text }: SyntaxNode, zone: Zone, key: string, inNamedItem: boolean): number {
  if (zone === "open" && key === "path") return PATH_BEFORE_QUERY.exec(text)?.[0].length ?? 0;
  const isShown =
    zone === "open"
      ? isHarmless(text, key, inNamedItem)
      : zone === "annotations"
        ? key.startsWith("podlife/")
        : (zone === "labels" || (zone === "pairs" && key === "name")) && WORD.test(text);
  return isShown ? Infinity : 0;
}

function isHarmless(text: string, key: string, inNamedItem: boolean): boolean {
  if (HARMLESS_KEYS.has(key)) return HARMLESS_VALUE.test(text);
  if (key === "schedule") return SCHEDULE.test(text);
  const value = resolvePlainScalar(text);
  if (typeof value !== "number") return typeof value !== "string";
  // A number beside a name may be a variable, however its list and its key are misspelt.
  return MEASURE_KEY.test(key) || !(inNamedItem || SECRET_KEY.test(key));
}

const wordsOf = (node: SyntaxNode) =>
  node.kind === "list" ? node.entries.map(({ value }) => resolved(value)) : [node];

/** The words of a map's `command` and `args` that are shown. The two make one command line. */
function shownWords({ entries }: SyntaxNode): Set<SyntaxNode> | undefined {
  const wordsAt = (key: string) =>
    entries.flatMap((entry) => (nameOf(entry) === key ? wordsOf(resolved(entry.value)) : []));
  const command = wordsAt("command");
  const words = [...command, ...wordsAt("args")];
  const [first] = words;
  if (!first) return undefined;
  const harmless = [words, command].find((line) =>
    isHarmlessCommand(line.map(({ text }) => text).join(" ")),
  );
  const isShell = SHELL.test(first.text);
  // With no command, the first of `args` is as likely a password as a program.
  const isProgram = (command.length > 0 ? PROGRAM : PROGRAM_IN_ARGS).test(first.text);
  let count = isShell || isProgram ? 1 : 0;
  while (isShell && SHELL_FLAG.test(words[count]?.text ?? "")) count++;
  return new Set(words.slice(0, Math.max(count, harmless?.length ?? 0)));
}
