import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError, LIMITS } from "@podlife/core/simulate";
import { printable } from "@podlife/render";
import { CommandError } from "./command-error.ts";

export interface Source {
  /** Absent for standard input and for text given as an argument. */
  file?: string;
  text: string;
}

/** The largest manifest, saved as UTF-16. */
const MAX_BYTES = 2 * LIMITS.manifestCharacters;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder; name the files in it",
  EACCES: "permission is denied",
};

export function causeOf(error: unknown): string {
  const code = error instanceof Error && "code" in error ? String(error.code) : "unknown error";
  return FILE_ERRORS[code] ?? code;
}

export const isText = (argument: string): boolean => /\n|^\s*[{[]\s*["{\w]+.*:/.test(argument);

/** Reads an argument that is a file's name, `-`, or the text itself. */
export const readSource = async (argument: string): Promise<Source> =>
  isText(argument) ? { text: argument } : readFile(argument === "-" ? undefined : argument);

/** With no file, standard input. */
export async function readFile(file: string | undefined): Promise<Source> {
  const name = printable(file?.slice(0, 200) ?? "standard input");
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) break;
    }
  } catch (error) {
    throw new CommandError(`Cannot read ${name}: ${causeOf(error)}.`);
  }
  if (size > MAX_BYTES) throw new CommandError(`${name} is over the limit of ${MAX_BYTES} bytes.`);
  return { file, text: legacyHookDecode(Buffer.concat(chunks)) };
}

export interface JoinedSources {
  text: string;
  /** Where a line of the joined text came from. */
  origin(line: number): { file?: string; line: number };
}

/** Several sources as one manifest, so that a Service in one file can select a pod in another. */
export function joinSources(sources: readonly Source[]): JoinedSources {
  let nextLine = 1;
  const starts = sources.map(({ file, text }) => {
    const firstLine = nextLine;
    nextLine += `${text}\n`.match(/\r\n?|\n/g)?.length ?? 0;
    nextLine += 1;
    return { file, firstLine };
  });
  return {
    text: sources.map(({ text }) => text).join("\n---\n"),
    origin(line) {
      const { file, firstLine = 1 } = starts.findLast((start) => start.firstLine <= line) ?? {};
      return { file, line: line - firstLine + 1 };
    },
  };
}

/** Words an input error as compilers do, so that editors and terminals can follow it. `from` may be one file. */
export function blaming<Result>(
  from: JoinedSources | string | undefined,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { position, reason, message } = error;
    const { file, line } =
      typeof from === "object"
        ? { ...(position && from.origin(position.line)) }
        : { file: from ?? error.file, line: position?.line };
    const place = position ? `${file}:${line}:${position.column}` : file;
    throw new CommandError(printable(file ? `${place}: ${reason}` : message));
  }
}
