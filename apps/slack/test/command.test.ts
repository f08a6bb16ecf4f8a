import { spawn, spawnSync } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { simulate } from "@podlife/core/simulate";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { startFakeSlack } from "./fake-slack.ts";

const BIN = fileURLToPath(new URL("../bin/podlife-slack.js", import.meta.url));
const POD = readFileSync(new URL("../../../examples/sidecar/pod.yaml", import.meta.url), "utf8");
const SECRET = "signing-secret";
const TOKEN = "xoxb-test-token";

describe("/podlife", () => {
  let [slack, bot, url, log] = [];

  beforeEach(async () => {
    slack = await startFakeSlack();
    const env = {
      SLACK_BOT_TOKEN: TOKEN,
      SLACK_SIGNING_SECRET: SECRET,
      SLACK_API_URL: `${slack.url}/api/`,
      HOST: "127.0.0.1",
      PORT: "0",
    };
    bot = spawn(process.execPath, [BIN], { env });
    log = "";
    for (const stream of [bot.stdout, bot.stderr]) {
      stream.on("data", (data) => {
        log += data;
      });
    }
    url = `http://127.0.0.1:${/port (\d+)/.exec(await once(bot.stdout, "data"))[1]}/slack/events`;
  });

  afterEach(() => {
    bot.kill();
    slack.close();
  });

  function send(text, { secret = SECRET, skewSeconds = 0 } = {}) {
    const fields = {
      command: "/podlife",
      text,
      team_id: "T1",
      channel_id: "C1",
      user_id: "U1",
      response_url: `${slack.url}/respond`,
    };
    const body = new URLSearchParams(fields).toString();
    const timestamp = Math.floor(Date.now() / 1000) + skewSeconds;
    const headers = {
      "content-type": "application/x-www-form-urlencoded",
      "x-slack-request-timestamp": String(timestamp),
      "x-slack-signature": `v0=${createHmac("sha256", secret).update(`v0:${timestamp}:${body}`).digest("hex")}`,
    };
    return fetch(url, { method: "POST", headers, body });
  }

  it("is acknowledged before Slack has answered, then posts the summary and a thread", async () => {
    const { promise, resolve: letSlackAnswer } = Promise.withResolvers();
    slack.onPost = () => promise;
    expect((await send(`\`\`\`${POD}\`\`\``)).status).toBe(200);
    letSlackAnswer({ ok: true, ts: "1.5" });

    const [parent, reply] = await slack.waitFor(2);
    const post = { path: "/api/chat.postMessage", authorization: `Bearer ${TOKEN}`, channel: "C1" };
    expect(parent).toMatchObject({ ...post, text: simulate({ manifest: POD }).summary });
    expect(parent.thread_ts).toBeUndefined();
    expect(JSON.stringify(parent.blocks)).toContain("<@U1>");
    expect(reply).toMatchObject({ ...post, thread_ts: "1.5" });
    expect(reply.blocks[0].elements[0].elements[0].text).toMatch(
      /logshipper +█+[\s\S]*» 2\/2 Terminating/,
    );
  });

  it.each([
    ["a wrong secret", { secret: "other" }],
    ["an old timestamp", { skewSeconds: -400 }],
    ["a timestamp from the future", { skewSeconds: 400 }],
  ])("answers 401 to %s, and does nothing", async (_, fault) => {
    expect((await send("kind: Pod\n\tx", fault)).status).toBe(401);
    await send(POD);
    expect((await slack.waitFor(2)).map(({ path }) => path)).toEqual(
      Array(2).fill("/api/chat.postMessage"),
    );
  });

  it("validates, and always shows the budgets", async () => {
    await send(
      `validate \`\`\`${POD.replace("spec:", "spec:\n  terminationGracePeriodSeconds: 0")}\`\`\``,
    );
    const [parent, reply] = await slack.waitFor(2);
    expect(parent.text).toBe("1 warning. Kubernetes 1.36 accepts the workload.");
    expect(reply.text).toContain("[grace-period-zero]");
    expect(reply.text).toContain("It has 2 s after SIGTERM");
  });

  it("explains itself when there is no manifest", async () => {
    expect(await (await send("help")).text()).toContain("Paste a manifest");
  });

  it("tells only the asker what is wrong with a paste, and logs none of it", async () => {
    await send("kind: Secret\ndata:\n\tpassword: hunter2");
    const [answer] = await slack.waitFor(1);
    expect(answer).toMatchObject({
      path: "/respond",
      authorization: undefined,
      text: expect.stringContaining("Line 3"),
    });
    expect(answer.response_type).toBeUndefined();
    expect(JSON.stringify(answer) + log).not.toContain("hunter2");
  });

  it("answers the asker alone where it may not post", async () => {
    slack.onPost = async () => ({ ok: false, error: "not_in_channel" });
    await send(POD);
    const [, summary, timeline] = await slack.waitFor(3);
    expect(summary.path).toBe("/respond");
    expect(JSON.stringify(summary.blocks)).toContain("Invite me");
    expect(timeline).toMatchObject({ path: "/respond", text: expect.stringContaining("█") });
    expect(log).not.toContain(TOKEN);
  });
});

it("does not start without its settings, and names them", () => {
  const env = { SLACK_API_URL: "http://127.0.0.1:1/", PORT: "eighty" };
  expect(spawnSync(process.execPath, [BIN], { env, encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr:
      "podlife-slack: SLACK_BOT_TOKEN is not set; SLACK_SIGNING_SECRET is not set; PORT is not a port.\n",
  });
});
