import { readdirSync, readFileSync } from "node:fs";

const RECORDED = new URL("../recorded/", import.meta.url);

export const readJson = (path) => JSON.parse(readFileSync(new URL(path, RECORDED), "utf8"));

export const readLines = (path) =>
  readFileSync(new URL(path, RECORDED), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Every recording, as its version and name. */
export const recordings = readdirSync(new URL("timelines", RECORDED)).flatMap((version) =>
  readdirSync(new URL(`timelines/${version}`, RECORDED)).map((file) => [
    version,
    file.replace(".json", ""),
  ]),
);

export function readRecording(name, version = "1.34") {
  const recording = readJson(`timelines/${version}/${name}.json`);
  const { about: _, ...request } = recording.scenario;
  return { ...recording, request };
}
