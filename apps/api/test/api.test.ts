import { exports } from "cloudflare:workers";
import { explain, simulate, validate } from "@podlife/core";
import { expect, it } from "vitest";

const manifest =
  "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers: [{name: app, image: app:1}]\n";

const call = (path, init = {}) => exports.default.fetch(`http://podlife.test${path}`, init);
const post = (body, path = "/v1/simulate") =>
  call(path, {
    method: "POST",
    body: typeof body === "string" ? body : JSON.stringify(body),
  });

async function problemOf(response) {
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  const problem = await response.json();
  expect(problem.status).toBe(response.status);
  return problem;
}

it("runs inside workerd", () => {
  expect(navigator.userAgent).toBe("Cloudflare-Workers");
});

it("is healthy", async () => {
  expect((await call("/healthz")).status).toBe(200);
});

it("answers with core's own reply", async () => {
  const request = {
    manifest,
    behavior: { app: { onSigterm: "ignore" } },
    actions: [{ at: "1m", do: "delete" }],
  };
  const reply = await (await post(request)).json();
  expect(reply).toEqual(simulate(request));
  expect(reply.timeline).toContainEqual(
    expect.objectContaining({ kind: "exit", exitCode: 137, t: 90.03 }),
  );
});

it("validates, time zones included", async () => {
  const cronJob = (timeZone) => ({ apiVersion: "batch/v1", kind: "CronJob", spec: { timeZone } });
  const request = { manifest: [cronJob("Asia/Kolkata"), cronJob("Mars/Base")] };
  const reply = await (await post(request, "/v1/validate")).json();
  expect(reply).toEqual(validate(request));
  expect(reply.findings.filter(({ path }) => path === "spec.timeZone")).toHaveLength(1);
});

it("explains", async () => {
  const request = { text: `${manifest}status: {phase: Pending}` };
  const reply = await (await post(request, "/v1/explain")).json();
  expect(reply).toEqual(explain(request));
  expect(reply.pods).toEqual([{ name: "web", ready: "0/1", status: "Pending", restarts: 0 }]);
  expect((await problemOf(await post("why?", "/v1/explain"))).detail).toContain('{"text"');
});

it("answers 200 for an object that Kubernetes would refuse", async () => {
  const response = await post({ manifest: manifest.replace("name: app", "name: App") });
  expect(response.status).toBe(200);
  expect((await response.json()).timeline).toMatchObject([{ kind: "rejected", line: 5 }]);
});

it("names the line of a syntax error", async () => {
  expect(await problemOf(await post({ manifest: `${manifest}\tx: 1` }))).toMatchObject({
    status: 400,
    code: "syntax-error",
    line: 6,
    detail: expect.stringContaining("tab"),
  });
});

it.each([
  ["YAML as the body", "password: hunter2", 400, "The body is not JSON"],
  ["no body", "", 400, "The body is not JSON"],
  ["null", "null", 400, "request: expected object"],
  ["another version", { manifest, kubernetes: "1.2" }, 400, "Known: 1.16 to 1.38"],
  ["too much simulated time", { manifest, until: "30d" }, 413, "limit of 7 days"],
  ["too large a body", " ".repeat(17 * 1024 * 1024), 413, "over the limit"],
])("refuses %s", async (_, body, status, cause) => {
  const problem = await problemOf(await post(body));
  expect(problem).toMatchObject({ status, detail: expect.stringContaining(cause) });
  expect(problem.detail).not.toContain("hunter2");
});

it("points a wrong route or method to the right one", async () => {
  expect(await problemOf(await call("/"))).toMatchObject({ status: 404, code: "not-found" });
  const response = await call("/v1/simulate");
  expect(response.headers.get("allow")).toBe("POST");
  expect(await problemOf(response)).toMatchObject({ status: 405 });
});
