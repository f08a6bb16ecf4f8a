import { describe, expect, it } from "vitest";
import { simulate } from "../src/index.ts";
import { podColumns } from "../src/kubernetes/columns.ts";
import { podSpecSchema } from "../src/kubernetes/objects.ts";
import { entries } from "./support/pods.ts";
import { readLines } from "./support/recorded.ts";

it.each(readLines("columns-1.34.jsonl"))(
  "prints $name as a real server does",
  ({ pod, expected }) => {
    const status = {
      conditions: [],
      initContainerStatuses: [],
      containerStatuses: [],
      ...pod.status,
    };
    const deleted = pod.metadata.deletionTimestamp !== undefined;
    expect(podColumns(podSpecSchema.parse(pod.spec), status, deleted)).toEqual(expected);
  },
);

/** Faults in fields that the simulator does not read, and so does not check. */
const UNCHECKED = [
  "request-over-limit",
  "quantity-misspelt",
  "mount-without-volume",
  "rolling-both-zero",
  "rolling-over-100",
  "rolling-quoted-number",
  "recreate-with-rolling",
  "deadline-under-min-ready",
  "selector-mismatch",
  "job-failure-policy-onfailure",
  "job-negative-backoff",
  "statefulset-max-unavailable",
];

describe("admission", () => {
  const cases = readLines("admission-1.34.jsonl").filter(({ name }) => !UNCHECKED.includes(name));
  const unknownField = ({ expected }) =>
    /unknown field "(.*)"/.exec(expected.errors?.[0].message)?.[1];
  const run = ({ manifest }) => simulate({ manifest: JSON.stringify(manifest), until: 1 });
  const lost = ({ warnings }) => warnings.map(({ path }) => path.replace(".stopSignal", ""));

  it.each(cases.filter(({ expected }) => expected.accepted))("accepts $name", (sample) => {
    const result = run(sample);
    expect(entries(result, "rejected")).toEqual([]);
    expect(lost(result)).toEqual(sample.expected.dropped);
  });

  it.each(cases.filter(unknownField))(
    "discards the unknown field of $name, and warns",
    (sample) => {
      const result = run(sample);
      expect(lost(result)).toEqual([unknownField(sample)]);
      expect(result.pods).toHaveLength(1);
    },
  );

  const refused = cases.filter((sample) => !sample.expected.accepted && !unknownField(sample));
  it.each(refused)("refuses $name in the server's words", (sample) => {
    const result = run(sample);
    expect(result.pods).toEqual([]);
    const [{ message, line }] = entries(result, "rejected");
    expect(
      sample.expected.errors.some((error) => message.includes(error.message)),
      message,
    ).toBe(true);
    expect(line).toBe(1);
  });
});
