import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const BIN = `${ROOT}apps/cli/bin/podlife.js`;

/** Runs the built command by default from the repository's root. */
export function podlife(args, { input = "", env = {}, cwd = ROOT } = {}) {
  const { PATH } = process.env;
  return spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    input,
    env: { PATH, ...env },
    encoding: "utf8",
  });
}

/** A repository with these files, for the length of one test. */
export function repository(files) {
  const cwd = mkdtempSync(join(tmpdir(), "podlife-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries({ ".git/HEAD": "", ...files })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return { cwd, validate: (...args) => podlife(["validate", ...args], { cwd }) };
}

export function simulated(...args) {
  const { stdout, stderr } = podlife(["simulate", ...args, "--format", "json"]);
  if (stderr) throw new Error(stderr);
  const result = JSON.parse(stdout);
  const times = (fields) =>
    result.timeline
      .filter((entry) => Object.entries(fields).every(([name, value]) => entry[name] === value))
      .map(({ t }) => Math.round(t));
  return { result, times };
}
