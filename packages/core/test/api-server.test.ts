import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { explain } from "../src/index.ts";
import { compareAdmission } from "./support/compare-admission.ts";
import { readLines } from "./support/recorded.ts";

// Every answer here is a real API server's.

const filesIn = (folder) => readdirSync(new URL(`recorded/${folder}`, import.meta.url));

/** A line holds one version's answer, or under `answers` those of several. */
const casesIn = (path) =>
  readLines(path).flatMap(({ answers, ...sample }) =>
    answers
      ? answers.flatMap(({ versions, expected }) =>
          versions.map((kubernetes) => ({ ...sample, kubernetes, expected })),
        )
      : [sample],
  );

describe("admission", () => {
  it.each(filesIn("admission"))(
    "gives the verdicts, fields, messages and QoS classes of %s",
    (file) => {
      const cases = casesIn(`admission/${file}`);
      const differences = cases.flatMap((sample) => {
        const { substance, wording } = compareAdmission(sample);
        return [...substance, ...wording].map(
          (text) => `${sample.kubernetes} ${sample.name}: ${text}`,
        );
      });
      expect(cases.length).toBeGreaterThan(10);
      expect(differences).toEqual([]);
    },
  );
});

describe("READY, STATUS and RESTARTS", () => {
  it.each(filesIn("columns"))("are those of %s", (file) => {
    for (const { name, kubernetes, pod, expected } of casesIn(`columns/${file}`)) {
      const { pods } = explain({ text: JSON.stringify(pod), kubernetes });
      expect(pods, `${kubernetes} ${name}`).toEqual([{ name: pod.metadata.name, ...expected }]);
    }
  });
});
