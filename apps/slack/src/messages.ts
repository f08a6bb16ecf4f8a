import type { SimulateResult } from "@podlife/core/simulate";
import type { ValidateResult } from "@podlife/core/validate";
import { printable, renderFindings, renderText } from "@podlife/render";
import type { types } from "@slack/bolt";

// Users' text goes only into plain_text and rich_text, which Slack never reads as markup, and
// escaped into `text`.

export interface Message {
  text: string;
  blocks: types.KnownBlock[];
  mrkdwn: false;
}

export interface Thread {
  parent: Message;
  replies: Message[];
}

/** What fits the thread pane without wrapping. */
const WIDTH = 48;
const SECTION_CHARACTERS = 3000;
const MESSAGE_CHARACTERS = 3800;
const MOST_REPLIES = 4;
const OVERVIEW = { above: 3, hint: "For a timeline, paste that workload alone." };
const CUT = "… The rest is cut. Run podlife on the file to see all of it.";

const escaped = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export function plainMessage(sentence: string): Message {
  const whole = printable(sentence);
  const text =
    whole.length > SECTION_CHARACTERS ? `${whole.slice(0, SECTION_CHARACTERS - 1)}…` : whole;
  return {
    text: escaped(text),
    blocks: [{ type: "section", text: { type: "plain_text", text, emoji: false } }],
    mrkdwn: false,
  };
}

export function timelineThread(result: SimulateResult, userId: string): Thread {
  const { length: warnings } = result.warnings;
  const caution =
    warnings === 0 ? "" : `, with ${warnings === 1 ? "a warning" : `${warnings} warnings`}`;
  const text = `Simulated for <@${escaped(userId)}> on Kubernetes ${result.kubernetes}${caution}. The timeline and what it assumes follow.`;
  return {
    parent: parentMessage(result.summary, text),
    replies: pagesOf(renderText(result, { width: WIDTH, overview: OVERVIEW })),
  };
}

export const findingsThread = (result: ValidateResult, userId: string): Thread => ({
  parent: parentMessage(
    result.summary,
    `Validated for <@${escaped(userId)}>. The findings and the budgets follow.`,
  ),
  replies: pagesOf(renderFindings(result, { width: WIDTH })),
});

/** `context` is markup. */
function parentMessage(summary: string, context: string): Message {
  const message = plainMessage(summary);
  return {
    ...message,
    blocks: [...message.blocks, { type: "context", elements: [{ type: "mrkdwn", text: context }] }],
  };
}

function pagesOf(text: string): Message[] {
  const pages = [""];
  for (const line of text.trimEnd().split("\n")) {
    if (escaped(`${pages.at(-1)}${line}\n${CUT}`).length > MESSAGE_CHARACTERS) {
      if (pages.length === MOST_REPLIES) {
        pages[pages.length - 1] += CUT;
        break;
      }
      pages.push("");
    }
    pages[pages.length - 1] += `${line}\n`;
  }
  return pages.map((page) => ({
    text: escaped(page),
    blocks: [
      {
        type: "rich_text",
        elements: [
          { type: "rich_text_preformatted", elements: [{ type: "text", text: page.trimEnd() }] },
        ],
      },
    ],
    mrkdwn: false,
  }));
}
