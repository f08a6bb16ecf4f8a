import { expect, it } from "vitest";
import { explain, explainResultSchema } from "../src/index.ts";
import { pod } from "./support/manifests.ts";

const status = {
  name: "app",
  state: { waiting: { reason: "CrashLoopBackOff" } },
  ready: false,
  restartCount: 3,
};
const crashing = { ...pod({}), status: { phase: "Running", containerStatuses: [status] } };
const row = { name: "web", ready: "0/1", status: "CrashLoopBackOff", restarts: 3 };
const json = (value) => JSON.stringify(value, null, 2);

it.each([
  ["a List", json({ kind: "List", items: [crashing, { kind: "Service" }, crashing] })],
  ["a PodList", json({ kind: "PodList", items: Array(2).fill({ ...crashing, kind: undefined }) })],
  ["documents", `${json(crashing)}\n---\n${json(crashing)}`],
  [
    "fenced pastes",
    `why\n\`\`\`json\n${json(crashing)}\n\`\`\`\nand\n\`\`\`\n${json(crashing)}\n\`\`\``,
  ],
])("reads the pods of %s", (_, text) => {
  const result = explain({ text });
  expect(explainResultSchema.parse(result)).toMatchObject({
    topic: null,
    diagnoses: [],
    pods: [row, row],
  });
  expect(result.answer).toContain("Read 2 pods");
});

it.each([
  ["a question", "why did my pod restart?", "1 part of the text with no pod"],
  ["broken YAML", "a: b\n  password: hunter2: c", "not YAML or JSON at line 2"],
  ["a manifest", json(pod({})), "1 pod with no readable status"],
  [
    "a cut status",
    json({ ...crashing, status: { phase: "Running", containerStatuses: [{ name: "app" }] } }),
    "status.containerStatuses.state",
  ],
])("gives no row for %s, and says why", (_, text, why) => {
  const { pods, answer } = explain({ text });
  expect(pods).toEqual([]);
  expect(answer).toContain(why);
  expect(answer).not.toContain("hunter2");
});
