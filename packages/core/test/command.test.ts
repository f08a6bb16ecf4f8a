import { expect, it } from "vitest";
import { readCommand } from "../src/simulate/process/command.ts";

const sh = (script, flags = "-c") => ["/bin/sh", flags, script];

it.each([
  [["sleep", "5"], 5, 0],
  [["/usr/bin/sleep", "1m", "0.5s"], 60.5, 0],
  [["sleep", "infinity"], Infinity, 0],
  [["tail", "-f", "/dev/null"], Infinity, 0],
  [["false"], 0, 1],
  [sh("sleep 3; exit 1"), 3, 1],
  [sh("echo 'a; sleep 9' >&2 && sleep \"2\"\n# sleep 7\nsleep 1"), 3, 0],
  [sh("false && sleep 9 || sleep 2"), 2, 0],
  [sh("true || exit 3"), 0, 0],
  [sh("exit 2; sleep 9"), 0, 2],
  [sh("false; sleep 9", "-ec"), 0, 1],
  [sh("set -eu\nfalse\nsleep 9"), 0, 1],
  [sh("exec sleep 4; sleep 9"), 4, 0],
  [["bash", "-e", "-c", "sleep \\\n 4"], 4, 0],
  [sh("while true; do echo hi; sleep 1; done"), Infinity, 0],
])("reads %j in full", (argv, seconds, exitCode) => {
  expect(readCommand(argv)).toEqual({ durationMs: seconds * 1000, exitCode, isComplete: true });
});

it.each([
  [[], 0],
  [["/wait-shutdown"], 0],
  [["sleep", "$(DELAY)"], 0],
  [["sh", "stop.sh"], 0],
  [sh("sleep 5; nginx -s quit"), 5],
  [sh("curl localhost || exit 1"), 0],
  [sh("echo $(slow)"), 0],
  [sh("echo ping | nc localhost 80"), 0],
  [sh("sleep 30 & wait"), 0],
  [sh("until nslookup db; do sleep 2; done"), 0],
  [sh("while true; do check && break; sleep 1; done"), 0],
  [sh("trap 'exit 0' TERM; sleep 9"), 9],
])("reads only the certain sleeps of %j", (argv, seconds) => {
  expect(readCommand(argv)).toEqual({ durationMs: seconds * 1000, exitCode: 0, isComplete: false });
});

it("sees that a program and its arguments in one string cannot start", () => {
  expect(readCommand(["sleep 5"]).cannotStart).toBe(true);
  expect(readCommand(["C:\\Program Files\\app.exe"]).cannotStart).toBeUndefined();
});
