import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { type Baseline, type Config, readBaseline, readConfig } from "@podlife/core/validate";
import { blaming, readFile } from "../sources.ts";

export interface ProjectFlags {
  /** False after --no-config. */
  config?: string | false;
  baseline?: string | false;
  updateBaseline?: boolean;
}

/** What a repository says about its own validation. */
export interface Project {
  config: Config | undefined;
  baseline: Baseline | undefined;
  baselineFile: string;
  /** A file's path as the config would write it. */
  pathOf(file: string): string;
}

const CONFIG_NAMES = [".podlife.yaml", ".podlife.yml"];
const BASELINE_NAME = ".podlife-baseline.json";

export async function loadProject(flags: ProjectFlags): Promise<Project> {
  const configFile = flags.config ?? findConfig(".");
  const config = configFile ? await load(configFile, readConfig) : undefined;
  const root = configFile ? dirname(configFile) : ".";

  const named =
    flags.baseline || (config?.baseline && relative(".", resolve(root, config.baseline)));
  const baselineFile = named || join(root, BASELINE_NAME);
  // One that was named must be there, or a slip would bring every old finding back unexplained.
  const isRead =
    flags.baseline !== false && (existsSync(baselineFile) || (named && !flags.updateBaseline));
  return {
    config,
    baseline: isRead ? await load(baselineFile, readBaseline) : undefined,
    baselineFile,
    pathOf: (file) => relative(root, file).replaceAll(sep, "/"),
  };
}

/** As far up as the repository's root. */
function findConfig(folder: string): string | undefined {
  const found = CONFIG_NAMES.map((name) => join(folder, name)).find((file) => existsSync(file));
  const isTop = existsSync(join(folder, ".git")) || resolve(folder) === resolve(folder, "..");
  return found ?? (isTop ? undefined : findConfig(join(folder, "..")));
}

async function load<Value>(file: string, read: (text: string) => Value): Promise<Value> {
  const { text } = await readFile(file);
  return blaming(file, () => read(text));
}
