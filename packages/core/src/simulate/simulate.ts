import { resolveRelease } from "../kubernetes/versions/release.ts";
import { redact } from "../redact.ts";
import { parseScenario, type SimulateRequest } from "../scenario/request.ts";
import { Budget } from "./budget.ts";
import { serviceSelector } from "./control-plane/service-selector.ts";
import { loadManifest } from "./load-manifest.ts";
import { PodContext } from "./pod-context.ts";
import { planPod } from "./pod-plan.ts";
import { assumptionsOf, GENERAL_ASSUMPTION } from "./report/assumptions.ts";
import { notModelledInManifest, notModelledInPod } from "./report/not-modelled.ts";
import { type PodSummary, summarizeAll, summarizePod } from "./report/summary.ts";
import { unusedInput } from "./report/unused-input.ts";
import type { Note, PodResult, SimulateResult } from "./result.ts";
import { playStory } from "./story.ts";
import { resolveTargets } from "./targets.ts";

/**
 * What Kubernetes does to each workload's pod, second by second. The request is checked here, so
 * parsed JSON may be passed as it is.
 *
 * @throws {InputError} if the request or its manifest cannot be used.
 * @example
 * simulate({ manifest, behavior: { app: { readyAfter: "30s" } } }).summary
 */
export function simulate(request: SimulateRequest): SimulateResult;
export function simulate(request: unknown): SimulateResult;
export function simulate(request: unknown): SimulateResult {
  const scenario = parseScenario(request);
  const release = resolveRelease(scenario.kubernetes, scenario.featureGates);
  const manifest = loadManifest(scenario.manifest, release);
  const { workloads, actionsFor, concerns } = resolveTargets(scenario, manifest);
  const servicesOf = serviceSelector(manifest.services);
  const pods = workloads.map((workload) =>
    planPod(workload, scenario.behavior, servicesOf(workload)),
  );

  const budget = new Budget();
  const stories = pods.map((pod) =>
    playStory(
      new PodContext(pod, release, scenario.node ?? {}, budget),
      actionsFor(pod.workload),
      scenario.until,
    ),
  );
  const summaries = stories.map(summarizePod);

  const rejections = manifest.rejections.filter(({ object }) => concerns(object));
  const timeline = [...rejections, ...stories.flatMap(({ context }) => context.timeline)];
  for (const entry of timeline) {
    entry.why = redact(entry.why);
    if ("message" in entry && entry.message) entry.message = redact(entry.message);
    if (entry.kind === "rejected") entry.object = redact(entry.object);
  }
  return {
    kubernetes: release.version,
    basis: release.basis,
    summary: redact(summarizeAll(summaries, rejections)),
    pods: summaries.map(podResult),
    timeline: timeline.sort((a, b) => a.t - b.t),
    warnings: redacted([
      ...manifest.warnings.filter(({ object }) => concerns(object)),
      ...unusedInput(scenario, pods),
      ...summaries.flatMap(({ closeCalls }) => closeCalls),
    ]),
    assumptions: redacted([
      ...stories.flatMap(assumptionsOf),
      ...(pods.length > 0 ? [GENERAL_ASSUMPTION] : []),
    ]),
    notModelled: redacted([
      ...stories.flatMap(notModelledInPod),
      ...notModelledInManifest(manifest, scenario),
    ]),
  };
}

function podResult({ story, sentence }: PodSummary): PodResult {
  const { pod } = story.context;
  return {
    name: pod.id,
    workload: pod.workload.source.reference,
    summary: redact(sentence),
    containers: pod.containers.map(({ name, role }) => ({ name, role })),
    until: story.untilMs / 1000,
    ending: story.ending,
    ...story.api.columns,
  };
}

const redacted = (notes: Note[]): Note[] =>
  notes.map((note) => ({
    ...note,
    message: redact(note.message),
    ...(note.object && { object: redact(note.object) }),
    ...(note.path && { path: redact(note.path) }),
  }));
