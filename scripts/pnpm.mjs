// Runs the pinned pnpm on a machine that has only Node 20+ and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url)));

// wrangler, vitest and tsdown need a newer Node than the CLI does.
const [major, minor] = process.versions.node.split(".").map(Number);
const toolsRunHere = major >= 26 || (major === 24 && minor >= 11) || (major === 22 && minor >= 19);
const packages = toolsRunHere ? [packageManager] : [packageManager, "node@24.21.0"];

const env = {
  ...process.env,
  PODLIFE_IN_PNPM: "1",
  // None of the tools may call home.
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  DO_NOT_TRACK: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_SEND_METRICS: "false",
};

const { status, error } = spawnSync(
  "npx",
  ["--yes", ...packages.flatMap((name) => ["-p", name]), "--", "pnpm", ...process.argv.slice(2)],
  { env, stdio: "inherit", shell: process.platform === "win32" },
);
if (error) console.error(`Could not run npx, which comes with npm: ${error.message}`);
process.exit(status ?? 1);
