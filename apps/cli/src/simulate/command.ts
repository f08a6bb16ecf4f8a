import { Command, Option } from "commander";
import type { SimulateFlags } from "./run.ts";
import { BEHAVIOR_FLAGS } from "./scenario-flags.ts";

const collect = (value: string, earlier: string[] = []) => [...earlier, value];
const kebab = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

const EXAMPLES = `
A time is 90, 90s, 2m or 1m30s. With no action, the pod starts, settles and is deleted.

Examples:
  podlife simulate pod.yaml
  podlife simulate pod.yaml --ready-after app=30s --on-sigterm app=10s --delete-at 60s
  podlife simulate pod.yaml --exit-after 3s --exit-code 1 --until 20m
  podlife simulate pod.yaml --on-sigterm ignore --delete-at 10s:0
  helm template ./chart | podlife simulate - --workload Deployment/web`;

export function simulateCommand(): Command {
  const command = new Command("simulate")
    .description("print what happens to a manifest's pods, second by second")
    .argument("[manifest...]", "files, - for standard input, or YAML or JSON text")
    .option(
      "--scenario <file>",
      "behavior, actions and the rest, as YAML or JSON; a flag replaces the same field",
    )
    .option("--kubernetes <version>", "the cluster's version")
    .option("--workload <name>", "simulate only this one, such as Deployment/web")
    .option("--until <time>", "where the timeline ends");

  command.optionsGroup("What a container does (with no name, every app container):");
  for (const { field, value, help } of BEHAVIOR_FLAGS) {
    command.option(`--${kebab(field)} <name=${value}>`, help, collect);
  }

  return command
    .optionsGroup("What is done to the pod:")
    .option("--delete-at <time[:grace]>", "delete it; a grace period of 0 forces", collect)
    .option("--evict-at <time[:grace]>", "evict it", collect)
    .addOption(new Option("--no-actions", "nothing").conflicts(["deleteAt", "evictAt"]))
    .optionsGroup("Output:")
    .addOption(
      new Option("--format <format>", "json is the API's reply")
        .choices(["text", "json"])
        .default("text"),
    )
    .option("--all", "draw every pod of a large manifest")
    .option("--verbose", "list every entry with its reason")
    .addHelpText("after", EXAMPLES)
    .action(async (inputs: string[], flags: SimulateFlags) =>
      (await import("./run.ts")).runSimulate(inputs, flags),
    );
}
