/** What a command line says about its own run. */
export interface CommandReading {
  /** The sum of its sleeps. */
  durationMs: number;
  exitCode: number;
  /** False if it also runs other programs; those were taken to succeed at once. */
  isComplete: boolean;
  /** Without a shell, `["sleep 5"]` is the name of a file that does not exist. */
  cannotStart?: true;
}

const UNREADABLE: CommandReading = { durationMs: 0, exitCode: 0, isComplete: false };
const LONGEST_SCRIPT = 10_000;

const SHELLS = new Set(["sh", "bash", "ash", "dash", "zsh"]);
const INSTANT = new Set(["true", ":", "echo", "printf", "date", "touch", "mkdir", "set"]);
const SLEEP_UNIT_MS: Record<string, number> = { "": 1000, s: 1000, m: 6e4, h: 36e5, d: 864e5 };

const TOKEN = /#.*|&&|\|\||[;\n|&()`]|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[<>]&|[^\s;|&()`])+/g;
const SEPARATORS = new Set([";", "\n", "&&", "||"]);
/** With any of these, what runs and for how long cannot be read from left to right. */
const CONTROL_FLOW = /^(?:while|until|for|if|case|function|[{&(`]|<<.*)$/;
const ENDLESS_LOOP = /^\s*while (?:true|:)\s*[;\n]\s*do\s/;

/** What may be shown of a command: arguments often carry a password. */
export function withoutArguments(argv: readonly string[]): string {
  const [program = "", ...rest] = (argv[0] ?? "").trim().split(/\s+/, 2);
  return `${program.slice(0, 100)}${rest.length > 0 || argv.length > 1 ? " …" : ""}`;
}

const programOf = (argv: readonly string[]): string => argv[0]?.split("/").at(-1) ?? "";

export const isShell = (argv: readonly string[]): boolean => SHELLS.has(programOf(argv));

/** Reads `sleep 5`, `sh -c "sleep 3; exit 1"` and the like. */
export function readCommand(argv: readonly string[]): CommandReading {
  // The pattern leaves out Windows paths, which may well hold a space.
  if (/^[\w./-]+ +\S/.test(argv[0] ?? "")) return { ...UNREADABLE, cannotStart: true };
  if (!isShell(argv)) return readProgram(argv);
  const scriptIndex = argv.findIndex((word, i) => i > 0 && !word.startsWith("-"));
  const flags = argv.slice(1, scriptIndex).filter((flag) => !flag.startsWith("--"));
  const script = argv[scriptIndex];
  if (!script || script.length > LONGEST_SCRIPT || !flags.join().includes("c")) return UNREADABLE;
  return readScript(script.replaceAll("\\\n", " "), flags.join().includes("e"));
}

function readProgram(argv: readonly string[]): CommandReading {
  const program = programOf(argv);
  const args = argv.slice(1);
  const done = (durationMs: number, exitCode = 0) => ({ durationMs, exitCode, isComplete: true });

  if (INSTANT.has(program)) return done(0);
  if (program === "false") return done(0, 1);
  if (program === "tail" && args.join(" ") === "-f /dev/null") return done(Infinity);
  if (program !== "sleep" || args.length === 0) return UNREADABLE;
  const durationMs = args.reduce((sum, arg) => sum + sleepMs(arg), 0);
  return Number.isNaN(durationMs) ? UNREADABLE : done(durationMs);
}

function sleepMs(argument: string): number {
  if (/^inf(?:inity)?$/i.test(argument)) return Infinity;
  const [, amount, unit = ""] = /^(\d+(?:\.\d*)?|\.\d+)([smhd]?)$/.exec(argument) ?? [];
  return Math.round(Number(amount) * (SLEEP_UNIT_MS[unit] ?? Number.NaN));
}

function readScript(script: string, exitOnError: boolean): CommandReading {
  if (ENDLESS_LOOP.test(script) && !/\b(?:break|exit|exec|kill)\b/.test(script)) {
    return { durationMs: Infinity, exitCode: 0, isComplete: !/\btrap\b/.test(script) };
  }
  const tokens = (script.match(TOKEN) ?? []).filter((token) => !token.startsWith("#"));
  if (tokens.some((token) => CONTROL_FLOW.test(token))) return UNREADABLE;

  const total = { durationMs: 0, exitCode: 0, isComplete: true };
  let stopsOnError = exitOnError;
  let words: string[] = [];
  let before = ";";
  for (const token of [...tokens, ";"]) {
    if (!SEPARATORS.has(token)) {
      words.push(token.replace(/^(["'])(.*)\1$/s, "$2"));
      continue;
    }
    if (words.length === 0) continue;
    const [command, separator] = [words, before];
    [words, before] = [[], token];
    if (separator === (total.exitCode === 0 ? "||" : "&&")) continue;

    if (command[0] === "exit") {
      const code = command[1] === undefined ? total.exitCode : Number(command[1]);
      return Number.isInteger(code) ? { ...total, exitCode: code & 255 } : UNREADABLE;
    }
    stopsOnError ||= command[0] === "set" && /^-[a-z]*e/.test(command[1] ?? "");
    const replacesShell = command[0] === "exec";
    const runsMore = command.some((word) => word === "|" || /\$\(|`/.test(word));
    const step = runsMore ? UNREADABLE : readProgram(command.slice(replacesShell ? 1 : 0));
    total.durationMs += step.durationMs;
    total.exitCode = step.exitCode;
    total.isComplete &&= step.isComplete;
    const isTested = token === "&&" || token === "||";
    if (replacesShell || (stopsOnError && step.exitCode !== 0 && !isTested)) break;
  }
  return total;
}
