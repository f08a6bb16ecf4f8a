import { isHarmlessCommand } from "../../redact.ts";
import { type CommandReading, programOf, readProgram, UNREADABLE } from "./program.ts";
import { readScript } from "./script.ts";

const SHELLS = new Set(["sh", "bash", "ash", "dash", "zsh"]);
const LONGEST_SCRIPT = 10_000;

export const isShell = (argv: readonly string[]): boolean => SHELLS.has(programOf(argv));

/** Reads `sleep 5`, `sh -c "sleep 3; exit 1"` and the like. */
export function readCommand(argv: readonly string[]): CommandReading {
  if (!isShell(argv)) return needsShell(argv) ? UNREADABLE : readProgram(argv);
  const given = scriptOf(argv);
  return given ? readScript(given.script, given.exitsOnError) : UNREADABLE;
}

/** The script of `sh -c`, with its continued lines joined and every offset kept. */
export function scriptOf(argv: readonly string[]) {
  const isFlag = (word: string, i: number) =>
    word.startsWith("-") || /^-\w*o$/.test(argv[i - 1] ?? "");
  const scriptIndex = argv.findIndex((word, i) => i > 0 && !isFlag(word, i));
  const flags = argv
    .slice(1, scriptIndex)
    .filter((flag) => /^-\w+$/.test(flag))
    .join();
  const script = argv[scriptIndex];
  if (!script || script.length > LONGEST_SCRIPT || !flags.includes("c")) return undefined;
  return {
    index: scriptIndex,
    script: script.replaceAll("\\\n", "  "),
    exitsOnError: flags.includes("e"),
  };
}

/**
 * With no shell, `["sleep 5"]` and `["A=1", "run"]` begin with the name of a file that does not
 * exist. The pattern leaves out Windows paths, which may well hold a space.
 */
export const needsShell = (argv: readonly string[]): boolean =>
  /^(?:[\w./-]+ +\S|\w+=)/.test(argv[0] ?? "");

export const NEEDS_SHELL = "its first string is meant for a shell, and names no file";

/** What may be shown of a command: arguments often carry a password. */
export function withoutArguments(argv: readonly string[]): string {
  const [program = "", ...rest] = (argv[0] ?? "").trim().split(/[\s=]+/, 2);
  return `${program.slice(0, 100)}${rest.length > 0 || argv.length > 1 ? " …" : ""}`;
}

/** The whole command if it can hide nothing; else its program. */
export function shownCommand(argv: readonly string[]): string {
  const line = argv.join(" ");
  return isHarmlessCommand(line) ? line : withoutArguments(argv);
}
