import { serve } from "@hono/node-server";
import { createBot } from "./bot.ts";
import { createHttpApp } from "./http.ts";
import { readSettings } from "./settings.ts";

function fail(message: string): never {
  console.error(`podlife-slack: ${message}.`);
  process.exit(2);
}

const reading = readSettings(process.env);
if ("faults" in reading) fail(reading.faults.join("; "));
const { settings } = reading;

const { fetch } = createHttpApp(createBot(settings), settings.SLACK_SIGNING_SECRET);
serve({ fetch, port: settings.PORT, hostname: settings.HOST }, ({ port }) =>
  console.log(`Podlife takes Slack's requests on port ${port}, at /slack/events.`),
).on("error", ({ message }) => fail(`cannot listen: ${message}`));
