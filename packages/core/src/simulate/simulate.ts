import { parseVersion, resolveRelease, settableIn } from "../kubernetes/versions/release.ts";
import { readManifest } from "../read/manifest.ts";
import { parseScenario, type SimulateRequest } from "../scenario/request.ts";
import { compareRuns } from "./compare/compare.ts";
import { redactDeep } from "./report/redact-result.ts";
import { reportRun } from "./report/report.ts";
import type { SimulateResult } from "./result.ts";
import { runScenario } from "./run-scenario.ts";

/**
 * What Kubernetes does to each workload and its pods, second by second. The request is checked
 * here, so parsed JSON may be passed as it is.
 *
 * @throws {InputError} if the request or its manifest cannot be used.
 * @example
 * simulate({ manifest, behavior: { app: { readyAfter: "30s" } } }).summary
 */
export function simulate(request: SimulateRequest): SimulateResult;
export function simulate(request: unknown): SimulateResult;
export function simulate(request: unknown): SimulateResult {
  const scenario = parseScenario(request);
  const { kubernetes, compare, featureGates } = scenario;
  const release = resolveRelease(kubernetes, featureGates);
  // A gate that one version needs is often gone, or not yet there, in the other.
  const other =
    compare === undefined
      ? undefined
      : resolveRelease(compare, settableIn(parseVersion(compare), featureGates));
  const objects = readManifest(scenario.manifest);

  const run = runScenario(scenario, objects, release);
  const comparison =
    other &&
    compareRuns(run, other, (each) =>
      runScenario({ ...scenario, describeAt: undefined }, objects, each),
    );
  return redactDeep({ ...reportRun(run), ...(comparison && { comparison }) });
}
