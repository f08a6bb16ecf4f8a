import { Command, Option } from "commander";
import { featureGatesOption } from "../feature-gates-option.ts";
import type { ValidateFlags } from "./run.ts";

const EXAMPLES = `
Exit status: 0 fine, 1 a finding at or above --fail-on, 2 unusable input.

Examples:
  podlife validate deployment.yaml service.yaml
  podlife validate pod.yaml --kubernetes 1.28 --feature-gates SidecarContainers=true
  helm template ./chart | podlife validate - --format json`;

export const validateCommand = (): Command =>
  new Command("validate")
    .description("find what a version's API server would refuse or drop")
    .argument("<manifest...>", "files, - for standard input, or YAML or JSON text")
    .option("--kubernetes <version>", "the cluster's version")
    .addOption(featureGatesOption())
    .addOption(
      new Option("--format <format>", "json is the API's reply")
        .choices(["text", "json"])
        .default("text"),
    )
    .addOption(
      new Option("--fail-on <severity>", "the least severity that gives exit status 1")
        .choices(["error", "warning", "info", "never"])
        .default("error"),
    )
    .addHelpText("after", EXAMPLES)
    .action(async (inputs: string[], flags: ValidateFlags) =>
      (await import("./run.ts")).runValidate(inputs, flags),
    );
