import { InputError } from "../input-error.ts";
import { valueAt } from "../kubernetes/field-path.ts";
import { findWorkloadKind } from "../kubernetes/kinds.ts";
import type { ManifestObject } from "../read/manifest.ts";
import type { Action } from "../scenario/action.ts";
import type { Scenario } from "../scenario/request.ts";
import { joinWords, quoted } from "../text.ts";
import type { LoadedManifest, Workload } from "./load-manifest.ts";
import { behaviorKeys } from "./pod-plan.ts";

export interface Targets {
  workloads: Workload[];
  /** Whether what is said of this object belongs in the reply. */
  concerns(reference: string | undefined): boolean;
  /** Undefined when the scenario names no actions, which is not the same as none. */
  actionsFor(workload: Workload): Action[] | undefined;
}

/**
 * Matches the scenario's names with the manifest's workloads, refused ones included. A name that
 * matches nothing is an error: going on would answer another question.
 */
export function resolveTargets(scenario: Scenario, manifest: LoadedManifest): Targets {
  const chosen = named(scenario.workload, manifest.submitted);
  const keys = new Set(
    chosen.flatMap((source) => containersOf(source).flatMap((name) => behaviorKeys(source, name))),
  );
  for (const key of Object.keys(scenario.behavior)) {
    if (!keys.has(key) && key !== "*")
      throw noMatch("Container", key, chosen.flatMap(containersOf));
  }

  const isChosen = new Set(chosen);
  const workloads = manifest.workloads.filter(({ source }) => isChosen.has(source));
  const actions = scenario.actions?.map((action) => {
    const sources = named(action.workload, chosen);
    if (action.pod === undefined) return { action, source: sources[0] };
    const candidates = workloads.filter(({ source }) => sources.includes(source));
    const source =
      candidates.find(({ podId }) => podId === action.pod)?.source ??
      sources.find(({ name }) => name === action.pod);
    if (!source)
      throw noMatch(
        "Pod",
        action.pod,
        candidates.map(({ podId }) => podId),
      );
    return { action, source };
  });

  const others = new Set(manifest.submitted.map(({ reference }) => reference));
  for (const { reference } of chosen) others.delete(reference);
  return {
    workloads,
    concerns: (reference = "") => !others.has(reference),
    actionsFor: (workload) =>
      actions?.flatMap(({ action, source }) => (source === workload.source ? [action] : [])),
  };
}

function named(name: string | undefined, among: ManifestObject[]): ManifestObject[] {
  if (name === undefined) return among;
  const found = among.filter((source) =>
    [source.reference, source.name].some((known) => known.toLowerCase() === name.toLowerCase()),
  );
  if (found.length === 0)
    throw noMatch(
      "Workload",
      name,
      among.map(({ reference }) => reference),
    );
  return found;
}

function containersOf({ kind, value }: ManifestObject): string[] {
  const spec = valueAt(value, [...(findWorkloadKind(kind)?.templatePath ?? []), "spec"]);
  return ["initContainers", "containers"]
    .flatMap((list) => valueAt(spec, [list]))
    .map((container) => valueAt(container, ["name"]))
    .flatMap((name) => (typeof name === "string" ? [name.slice(0, 63)] : []));
}

function noMatch(what: string, name: string, known: string[]): InputError {
  const choice = known.length > 0 ? `; there is ${joinWords([...new Set(known)], 12)}` : "";
  return new InputError("invalid-request", `${what} ${quoted(name)} matches nothing${choice}.`);
}
