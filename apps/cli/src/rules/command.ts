import { Command, Option } from "commander";

export const rulesCommand = (): Command =>
  new Command("rules")
    .description("list the rules of validate, or explain one")
    .argument("[rule]", "an id, for its reason and an example")
    .addOption(new Option("--format <format>").choices(["text", "json"]).default("text"))
    .action(async (id: string | undefined, { format }: { format: string }) =>
      (await import("./run.ts")).runRules(id, format),
    );
