import { type App, isValidSlackRequest } from "@slack/bolt";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { describeFault } from "./fault.ts";

const MAX_BODY_BYTES = 1024 * 1024;
const WINDOW_SECONDS = 300;

/** Slack's signed requests, handed to Bolt. The response goes out as soon as Bolt acknowledges. */
export function createHttpApp(bot: App, signingSecret: string): Hono {
  const http = new Hono();
  http.get("/healthz", (c) => c.json({ status: "ok" }));

  http.post("/slack/events", bodyLimit({ maxSize: MAX_BODY_BYTES }), async (c) => {
    const raw = await c.req.text();
    const timestamp = Number(c.req.header("x-slack-request-timestamp"));
    const headers = {
      "x-slack-signature": c.req.header("x-slack-signature") ?? "",
      "x-slack-request-timestamp": timestamp,
    };
    // Bolt refuses an old timestamp, but not one from the future.
    const isTimely = Math.abs(Date.now() / 1000 - timestamp) <= WINDOW_SECONDS;
    if (!isTimely || !isValidSlackRequest({ signingSecret, body: raw, headers })) {
      return c.text("The signature or its timestamp is not valid.", 401);
    }

    const body = Object.fromEntries(new URLSearchParams(raw));
    // The app subscribes to nothing else; this also answers Slack's certificate check.
    if (!body.command || body.ssl_check) return c.body(null, 200);

    return new Promise<Response>((respond) => {
      async function ack(text?: unknown) {
        respond(typeof text === "string" ? c.text(text) : c.body(null, 200));
        // Let the response leave before the simulation takes the thread.
        await new Promise((resume) => setTimeout(resume, 0));
      }
      bot
        .processEvent({ body, ack })
        .catch((error: unknown) => bot.logger.error(describeFault(error)))
        .finally(() => respond(c.text("Podlife answers to /podlife.")));
    });
  });
  return http;
}
