import { simulate } from "@podlife/core/simulate";
import { expect, it } from "vitest";
import { timelineThread } from "../src/messages.ts";
import { manifestOf } from "../src/paste.ts";

const pod = (name, spec = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name },
  spec: { containers: [{ name: "app", image: "app:1" }], ...spec },
});

it.each([
  ["entities", "a: sleep 1 &amp;&amp; echo &lt;b&gt; &amp;lt;", "a: sleep 1 && echo <b> &lt;"],
  [
    "links",
    "<http://app.kubernetes.io/name|app.kubernetes.io/name>: <https://a.example/b>",
    "app.kubernetes.io/name: https://a.example/b",
  ],
  ["curled quotes", "a: [“b”, ‘c’]", "a: [\"b\", 'c']"],
  ["fences that share a line", "why? ```a: 1\nb: 2``` thanks", "a: 1\nb: 2"],
  ["a language after the fence", "```yaml\na: 1\n```", "a: 1\n"],
  ["two blocks, the last left open", "```a: 1``` and ```b: 2", "a: 1\n---\nb: 2"],
  ["the word simulate", "simulate\n  a: 1", "  a: 1"],
])("undoes %s", (_, sent, typed) => {
  expect(manifestOf(sent)).toBe(typed);
});

it("keeps users' text from becoming a mention or a link", () => {
  const result = simulate({ manifest: [pod("<!channel> <https://a.example|b>")] });
  const { parent, replies } = timelineThread(result, "U1");
  const messages = [parent, ...replies];
  expect(messages[0].text).toContain("&lt;!channel&gt;");
  expect(messages.map(({ text }) => text).join()).not.toContain("<");
  const markup = JSON.stringify(messages).match(/"type":"mrkdwn","text":"[^"]*"/g);
  expect(markup.join()).not.toMatch(/channel|example/);
});

it("splits a long timeline, and says where it cuts it", () => {
  const containers = Array.from({ length: 100 }, (_, i) => ({ name: `app-${i}`, image: "app:1" }));
  const { replies } = timelineThread(simulate({ manifest: [pod("web", { containers })] }), "U1");
  expect(replies).toHaveLength(4);
  expect(Math.max(...replies.map(({ text }) => text.length))).toBeLessThan(4000);
  expect(replies.at(-1).text).toContain("The rest is cut");
});
