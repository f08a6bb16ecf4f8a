import { Command, InvalidArgumentError, Option } from "commander";

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Expected a number from 0 to 65535.");
}

export function serveCommand(): Command {
  return new Command("serve")
    .description("serve the HTTP API on 127.0.0.1")
    .addOption(
      new Option("--port <number>", "0 takes any free port")
        .env("PORT")
        .default(8787)
        .argParser(parsePort),
    )
    .action(async ({ port }: { port: number }) => (await import("./run.ts")).runServe(port));
}
