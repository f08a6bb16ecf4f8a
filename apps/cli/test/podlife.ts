import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const BIN = `${ROOT}apps/cli/bin/podlife.js`;

/** Runs the built command from the repository's root. */
export function podlife(args, { input = "", env = {} } = {}) {
  const { PATH } = process.env;
  return spawnSync(process.execPath, [BIN, ...args], {
    cwd: ROOT,
    input,
    env: { PATH, ...env },
    encoding: "utf8",
  });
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
