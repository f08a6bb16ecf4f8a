import { App, type Receiver } from "@slack/bolt";
import { describeFault } from "./fault.ts";
import { addListeners } from "./listeners.ts";
import type { Settings } from "./settings.ts";

/** Requests reach Bolt through `processEvent`, so that any HTTP host can feed it. */
const NO_RECEIVER: Receiver = { init() {}, start: async () => {}, stop: async () => {} };

export function createBot(settings: Settings): App {
  const app = new App({
    receiver: NO_RECEIVER,
    // Given a `token`, Bolt would ask Slack who it is before the first acknowledgement.
    authorize: async () => ({ botToken: settings.SLACK_BOT_TOKEN }),
    convoStore: false,
    // The default is ten retries over half an hour, with no timeout.
    clientOptions: {
      ...(settings.SLACK_API_URL && { slackApiUrl: settings.SLACK_API_URL }),
      timeout: 10_000,
      retryConfig: { retries: 2 },
    },
  });
  app.error(async (error) => app.logger.error(`Could not answer: ${describeFault(error)}`));
  addListeners(app);
  return app;
}
