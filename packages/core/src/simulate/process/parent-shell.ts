import { isShell, scriptOf } from "./command.ts";
import type { ContainerPlan } from "./container-plan.ts";
import { programOf, readProgram } from "./program.ts";
import { statementsOf } from "./script.ts";

/** A shell that stays the container's first process, and sets no trap. */
export interface ParentShell {
  shell: string;
  /** Some shells hand their process to a script's last command unasked. */
  mayHandOver: boolean;
  /** Its last command is a script or the like, which may in turn keep the signal to itself. */
  endsInWrapper: boolean;
  /** Where `exec` would hand it over: an index into command and args, and an offset in that. */
  execAt: { index: number; offset: number } | undefined;
}

const BUILT_INS = /^(?:wait|exit|read|time|ulimit|unset|command|!)$/;

/** `$(…)`, with what it holds two levels deep. It is part of a word, and no group of commands. */
const SUBSTITUTION = /\$\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/g;
const withoutSubstitutions = (script: string) =>
  script.replace(SUBSTITUTION, (whole) => "x".repeat(whole.length));

export function parentShellOf({ spec }: ContainerPlan): ParentShell | undefined {
  const argv = [...spec.command, ...spec.args];
  const given = spec.command.length > 0 && isShell(argv) ? scriptOf(argv) : undefined;
  const statements = given ? [...statementsOf(withoutSubstitutions(given.script))] : [];
  const last = statements.at(-1);
  if (!given || !last) return undefined;
  const handsOver = (word: string, next = ">") =>
    word === "trap" || (word === "exec" && !/^\d?[<>]/.test(next));
  if (statements.some(({ words }) => words.some((word, i) => handsOver(word, words[i + 1]))))
    return undefined;

  const first = last.words.findIndex((word) => !/^\w+=/.test(word));
  const command = last.words.slice(first);
  // What these run is not in the manifest.
  if (/^(?:source|\.|eval)$/.test(command[0] ?? "")) return undefined;

  const isSimple = !last.isCompound && last.after !== "&" && !command.includes("|");
  const isProgram = isSimple && !readProgram(command).isTimed && !BUILT_INS.test(command[0] ?? "");
  const mayHandOver = isProgram && !command.some((word) => /^\d?[<>]/.test(word));
  const shell = programOf(argv);
  // Debian's dash never does; bash, zsh and BusyBox have long done so for a lone command.
  const isDash = shell === "dash" || (shell === "sh" && !/alpine|busybox/.test(spec.image));
  if (mayHandOver && statements.length === 1 && !isDash) return undefined;

  const offset = last.offsets[first];
  const canExec = isProgram && last.before !== "||" && offset !== undefined;
  const endsInWrapper = isShell(command) || /\.(?:ba)?sh$|^su(?:do)?$/.test(programOf(command));
  return {
    shell,
    mayHandOver,
    endsInWrapper,
    execAt: canExec ? { index: given.index, offset } : undefined,
  };
}
