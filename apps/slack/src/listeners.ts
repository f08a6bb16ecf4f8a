import { InputError, simulate } from "@podlife/core/simulate";
import type { AllMiddlewareArgs, App, SlackCommandMiddlewareArgs } from "@slack/bolt";
import { describeFault } from "./fault.ts";
import { parentMessage, plainMessage, timelineMessages } from "./messages.ts";
import { manifestOf } from "./paste.ts";

type CommandArgs = SlackCommandMiddlewareArgs & AllMiddlewareArgs;

const USAGE =
  "Paste a manifest after /podlife, best in a code block, and I will post what Kubernetes does to its pod, second by second.";
const NO_PREVIEWS = { unfurl_links: false, unfurl_media: false } as const;

export function addListeners(app: App): void {
  app.command("/podlife", async (args) => {
    const { command, ack, respond, logger } = args;
    const manifest = manifestOf(command.text ?? "");
    if (/^\s*(?:help\s*)?$/i.test(manifest)) return ack(USAGE);

    await ack();
    try {
      await answer(manifest, args);
    } catch (error) {
      if (!(error instanceof InputError)) logger.error(`Could not answer: ${describeFault(error)}`);
      const sentence =
        error instanceof InputError
          ? `I cannot simulate that. ${error.message}`
          : "Something went wrong on my side. Try again, or run podlife simulate on the file.";
      await respond(plainMessage(sentence));
    }
  });
}

async function answer(
  manifest: string,
  { command, client, respond, logger }: CommandArgs,
): Promise<void> {
  const result = simulate({ manifest });
  const parent = parentMessage(result, command.user_id);
  const replies = timelineMessages(result);
  const where = { channel: command.channel_id, ...NO_PREVIEWS };

  const posted = await client.chat.postMessage({ ...where, ...parent }).catch((error: unknown) => {
    logger.warn(`Could not post in the channel: ${describeFault(error)}`);
  });
  if (posted) {
    for (const reply of replies)
      await client.chat.postMessage({ ...where, ...reply, thread_ts: posted.ts });
    return;
  }

  // A response_url works in any channel, but five times at most, and cannot make a thread.
  const hint = plainMessage(
    "I could not post here, so only you see this. Invite me to the channel to share answers.",
  );
  await respond({ ...parent, blocks: [...parent.blocks, ...hint.blocks] });
  for (const reply of replies) await respond(reply);
}
