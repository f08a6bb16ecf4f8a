import { InputError, simulate } from "@podlife/core/simulate";
import { validate } from "@podlife/core/validate";
import type { AllMiddlewareArgs, App, SlackCommandMiddlewareArgs } from "@slack/bolt";
import { describeFault } from "./fault.ts";
import { findingsThread, plainMessage, type Thread, timelineThread } from "./messages.ts";
import { manifestOf, verbOf } from "./paste.ts";

type CommandArgs = SlackCommandMiddlewareArgs & AllMiddlewareArgs;

const USAGE =
  "Paste a manifest after /podlife, best in a code block, and I will post what Kubernetes does to its pod, second by second. After /podlife validate, I will post its faults and its budgets.";
const NO_PREVIEWS = { unfurl_links: false, unfurl_media: false } as const;

export function addListeners(app: App): void {
  app.command("/podlife", async (args) => {
    const { command, ack, respond, logger } = args;
    const manifest = manifestOf(command.text ?? "");
    if (/^\s*(?:help\s*)?$/i.test(manifest)) return ack(USAGE);

    await ack();
    const verb = verbOf(command.text);
    try {
      const thread =
        verb === "validate"
          ? findingsThread(validate({ manifest, budgets: true }), command.user_id)
          : timelineThread(simulate({ manifest }), command.user_id);
      await answer(thread, args);
    } catch (error) {
      if (!(error instanceof InputError)) logger.error(`Could not answer: ${describeFault(error)}`);
      const sentence =
        error instanceof InputError
          ? `I cannot ${verb} that. ${error.message}`
          : `Something went wrong on my side. Try again, or run podlife ${verb} on the file.`;
      await respond(plainMessage(sentence));
    }
  });
}

async function answer(
  { parent, replies }: Thread,
  { command, client, respond, logger }: CommandArgs,
): Promise<void> {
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
