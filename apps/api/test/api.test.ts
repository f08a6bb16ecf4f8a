import { exports } from "cloudflare:workers";
import { simulate } from "@podlife/core/simulate";
import { expect, it } from "vitest";

const manifest =
  "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers: [{name: app, image: app:1}]\n";

const call = (path, init = {}) => exports.default.fetch(`http://podlife.test${path}`, init);
const post = (body) =>
  call("/v1/simulate", {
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
