import { HOOK_KINDS, hasProbe } from "../../kubernetes/objects.ts";
import type { Scenario } from "../../scenario/request.ts";
import { formatSeconds } from "../../text.ts";
import type { PodPlan } from "../pod-plan.ts";
import { isStated } from "../process/container-plan.ts";
import { isReadable } from "../process/hook-handler.ts";
import type { Note } from "../result.ts";
import { noteAt } from "./note.ts";

/** What the scenario states, but that can have no effect. */
export function unusedInput(scenario: Scenario, pods: PodPlan[]): Note[] {
  const { actions = [], until = Infinity } = scenario;
  const tooLate = actions
    .filter(({ at }) => at > until)
    .map(
      (action) =>
        `The ${action.do} at ${formatSeconds(action.at)} is not played: the timeline ends at ${formatSeconds(until)}.`,
    );
  return [
    ...[...tooLate, ...overriddenDefaults(scenario, pods)].map((message) => ({ message })),
    ...pods.flatMap(unusedBehavior),
  ];
}

function overriddenDefaults({ behavior }: Scenario, pods: PodPlan[]): string[] {
  const runs = pods
    .flatMap(({ appContainers }) => appContainers)
    .flatMap((container) => container.runs);
  const used = new Set(
    runs.flatMap(({ stated }) => Object.entries(stated).map((field) => JSON.stringify(field))),
  );
  return Object.entries([behavior["*"] ?? {}].flat()[0] ?? {})
    .filter((field) => runs.length > 0 && !used.has(JSON.stringify(field)))
    .map(
      ([field]) =>
        `The ${field} that names no container is not used: every app container has one by its name, which wins.`,
    );
}

function unusedBehavior(pod: PodPlan): Note[] {
  const isProbed = pod.containers.some(({ spec }) => hasProbe(spec));
  return pod.containers.flatMap((container) => {
    const { name, spec, path, runs } = container;
    const unused = HOOK_KINDS.flatMap((kind) => {
      const hook = spec.lifecycle?.[kind];
      if (!isStated(container, kind) || (hook && !isReadable(hook))) return [];
      const cause = hook ? "the hook's own handler says what it does" : "it has no such hook";
      return [`The ${kind} behavior stated for ${name} is not used: ${cause}.`];
    });
    if (isStated(container, "probeTakes") && !isProbed)
      unused.push(`probeTakes is not used: ${name} has no probe.`);
    if (
      runs.some(
        (run) => run.recoverAfterMs !== Infinity && run.recoverAfterMs <= run.unhealthyAfterMs,
      )
    ) {
      unused.push(
        `${name} never turns unhealthy: recoverAfter counts from its start, and needs an earlier unhealthyAfter.`,
      );
    }
    return unused.map((message) => noteAt(pod.workload.source, path, message));
  });
}
