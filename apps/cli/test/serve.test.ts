import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { BIN, podlife, ROOT, simulated } from "./podlife.ts";

it("serves the API on loopback, with the answer that the command gives", async () => {
  const server = spawn(process.execPath, [BIN, "serve", "--port", "0"]);
  onTestFinished(() => server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(await once(server.stdout, "data"));

  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  const file = "examples/slow-post-start/pod.yaml";
  const body = JSON.stringify({ manifest: readFileSync(ROOT + file, "utf8") });
  const response = await fetch(`${url}/v1/simulate`, { method: "POST", body });
  expect(await response.json()).toEqual(simulated(file).result);

  expect(podlife(["serve", "--port", port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("in use"),
  });
});
