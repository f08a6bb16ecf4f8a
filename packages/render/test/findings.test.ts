import { validate } from "@podlife/core/validate";
import { expect, it } from "vitest";
import { renderFindings } from "../src/index.ts";
import { resourceLines } from "../src/text/resources.ts";
import { painter } from "../src/text/terminal.ts";

it("keeps users' text from controlling the terminal", () => {
  const manifest = [
    { apiVersion: "v1", kind: "Pod", metadata: { name: "a\u001b[2J" }, "\u001b[31m": 1 },
    { kind: "\u202eX" },
  ];
  const text = renderFindings(validate({ manifest }));
  expect(text).toContain("[field-unknown]");
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

it("shows a resource's arithmetic", () => {
  const terms = [
    { name: "app", value: "300m" },
    { name: "proxy", value: "100m" },
  ];
  const request = { value: "400m", terms, why: "300m (app) + 100m (proxy)." };
  const resources = {
    qos: { class: "Burstable", why: "app has no cpu limit." },
    resources: [{ name: "cpu", request }],
  };
  expect(resourceLines(resources, 80, painter(false))).toEqual([
    "QoS class Burstable",
    "  app has no cpu limit.",
    "cpu",
    "  request  400m = 300m (app) + 100m (proxy).",
    "  limit    none",
  ]);
});
