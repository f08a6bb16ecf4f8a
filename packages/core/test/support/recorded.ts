import { readdirSync, readFileSync } from "node:fs";

const RECORDED = new URL("../recorded/", import.meta.url);

export const readJson = (path) => JSON.parse(readFileSync(new URL(path, RECORDED), "utf8"));

export const readLines = (path) =>
  readFileSync(new URL(path, RECORDED), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const recordingNames = readdirSync(new URL("timelines/1.34", RECORDED)).map((file) =>
  file.replace(".json", ""),
);

export function readRecording(name) {
  const recording = readJson(`timelines/1.34/${name}.json`);
  const { about: _, ...request } = recording.scenario;
  return { ...recording, request };
}
