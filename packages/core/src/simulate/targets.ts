import { InputError } from "../input-error.ts";
import type { Action } from "../scenario/action.ts";
import type { Scenario } from "../scenario/request.ts";
import { joinWords, quoted } from "../text.ts";
import type { LoadedManifest, Workload } from "./load-manifest.ts";
import { behaviorKeys } from "./pod-plan.ts";

// A name in the scenario that matches nothing is an error: going on would answer another question.

export interface Targets {
  workloads: Workload[];
  /** Undefined when the scenario names no actions, which is not the same as none. */
  actionsFor(workload: Workload): Action[] | undefined;
}

export function resolveTargets(scenario: Scenario, manifest: LoadedManifest): Targets {
  const { workloads: all, rejections } = manifest;
  // The name may be meant for an object that was refused, and the reply will show that refusal.
  const fail = (what: string, name: string, known: string[]) => {
    if (rejections.length > 0) return;
    const message = `${what} ${quoted(name)} matches nothing in the manifest, which has ${joinWords([...new Set(known)], 12)}.`;
    throw new InputError("invalid-request", message);
  };

  function named(name: string, among: Workload[]): Workload[] {
    const found = among.filter((workload) =>
      [workload.source.reference.toLowerCase(), workload.name].includes(name.toLowerCase()),
    );
    if (found.length === 0)
      fail(
        "Workload",
        name,
        among.map(({ source }) => source.reference),
      );
    return found;
  }

  const containersOf = ({ template: { spec } }: Workload) =>
    [...spec.initContainers, ...spec.containers].map(({ name }) => name);
  const keys = new Set(
    all.flatMap((each) => containersOf(each).flatMap((name) => behaviorKeys(each, name, true))),
  );
  for (const key of Object.keys(scenario.behavior)) {
    if (!keys.has(key)) fail("Container", key, all.flatMap(containersOf));
  }

  const workloads = scenario.workload === undefined ? all : named(scenario.workload, all);
  const actions = scenario.actions?.map((action) => {
    const candidates =
      action.workload === undefined ? workloads : named(action.workload, workloads);
    const target = candidates.find(({ podId }) => action.pod === undefined || podId === action.pod);
    if (!target)
      fail(
        "Pod",
        action.pod ?? "",
        candidates.map(({ podId }) => podId),
      );
    return { action, target };
  });

  return {
    workloads,
    actionsFor: (workload) =>
      actions?.flatMap(({ action, target }) => (target === workload ? [action] : [])),
  };
}
