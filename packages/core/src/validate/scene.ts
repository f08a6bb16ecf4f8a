import type { Autoscaler } from "../kubernetes/autoscaler.ts";
import { allOf } from "../kubernetes/companions.ts";
import type { DisruptionBudget } from "../kubernetes/disruption-budget.ts";
import { repeats } from "../kubernetes/field-error.ts";
import { findWorkloadKind } from "../kubernetes/kinds.ts";
import { LabelIndex } from "../kubernetes/label-selector.ts";
import type { Service } from "../kubernetes/objects.ts";
import { covers } from "../simulate/control-plane/eviction.ts";
import { hasSelector, serviceSelects } from "../simulate/control-plane/service-selector.ts";
import { isHeadless } from "../simulate/traffic/traffic.ts";
import { workloadOf } from "../simulate/workload.ts";
import { PodCase } from "./pod-case.ts";
import { isOnlyScraped } from "./served.ts";
import type { Origin, Subject } from "./subject.ts";

export type AutoscalerIn = Origin & { autoscaler: Autoscaler };
export type ServiceIn = Subject & { service: Service };
export type BudgetIn = Subject & { disruptionBudget: DisruptionBudget };

export const isService = (subject: Subject): subject is ServiceIn => subject.service !== undefined;
export const isBudget = (subject: Subject): subject is BudgetIn =>
  subject.disruptionBudget !== undefined;

/** What a scene shares with the smaller ones in which fixes are tried. */
interface Backdrop {
  /** By the workload that they scale. */
  autoscalers: ReadonlyMap<string, AutoscalerIn[]>;
  /** By name. */
  configMaps: ReadonlyMap<string, Origin[]>;
  /** PriorityClasses and RuntimeClasses. */
  classes: Subject[];
  onSteps(steps: number): void;
}

/** The objects that are judged together, and which belongs to which. */
export class Scene {
  readonly subjects: readonly Subject[];
  readonly backdrop: Backdrop;
  readonly pods = new Map<Subject, PodCase>();
  /** By Service or budget. */
  readonly #selected = new Map<Subject, PodCase[]>();

  constructor(subjects: readonly Subject[], backdrop: Backdrop) {
    this.subjects = subjects;
    this.backdrop = backdrop;
    const services = new LabelIndex(
      subjects.filter(isService).filter(({ service }) => hasSelector(service)),
      ({ service }) => service.spec.selector,
    );
    const budgets = new LabelIndex(
      subjects.filter(isBudget),
      ({ disruptionBudget }) => disruptionBudget.spec.selector?.matchLabels ?? {},
    );
    for (const subject of subjects) this.#addPod(subject, services, budgets);
  }

  /** The workloads whose pods a Service or a budget selects. */
  selectedBy(selector: Subject): PodCase[] {
    return nearestTo(selector, this.#selected.get(selector) ?? []);
  }

  #addPod(subject: Subject, services: LabelIndex<ServiceIn>, budgets: LabelIndex<BudgetIn>): void {
    const { source, stored } = subject;
    const kind = findWorkloadKind(source.kind);
    if (!stored || !kind) return;
    const { autoscalers, classes, onSteps } = this.backdrop;
    const scalers = nearestTo(subject, autoscalers.get(source.reference) ?? []);
    const workload = workloadOf(source, kind, stored, {
      autoscalers: allOf(scalers, "autoscaler"),
      priorityClasses: allOf(classes, "priorityClass"),
    });
    const { labels } = stored.template.metadata;
    const ties = {
      services: services.within(labels).filter(({ service }) => serviceSelects(service, stored)),
      budgets: budgets.within(labels).filter((each) => covers(each.disruptionBudget, workload)),
    };
    onSteps(ties.services.length + ties.budgets.length);
    const isAlike = repeats<string>();
    const pod = new PodCase(subject, workload, {
      services: nearestTo(subject, ties.services).filter((each) => !isAlike(likenessOf(each))),
      budgets: nearestTo(subject, ties.budgets),
      scaler: scalers.find(({ autoscaler }) => autoscaler === workload.autoscaler),
      classes,
      onSteps,
    });
    this.pods.set(subject, pod);
    for (const selector of [...ties.services, ...ties.budgets]) {
      const selected = this.#selected.get(selector) ?? [];
      this.#selected.set(selector, selected);
      selected.push(pod);
    }
  }
}

/** Of Services that do the same to a pod, one is enough. */
const likenessOf = ({ service }: ServiceIn) =>
  JSON.stringify([
    service.spec.ports,
    service.spec.publishNotReadyAddresses,
    isHeadless(service),
    isOnlyScraped(service),
  ]);

/**
 * A repository holds one app many times over, for its environments. So of the candidates only those
 * in the nearest folder count, and of two with one name, that in the same file, or else the later.
 */
export function nearestTo<Each extends Origin>(
  origin: Origin,
  candidates: readonly Each[],
): Each[] {
  if (candidates.length < 2) return [...candidates];
  const own = foldersOf(origin);
  const nearness = candidates.map((each) => {
    const theirs = foldersOf(each);
    const apart = theirs.findIndex((folder, i) => folder !== own[i]);
    return apart < 0 ? theirs.length : apart;
  });
  const best = nearness.reduce((most, each) => Math.max(most, each));
  const byName = new Map<string, Each>();
  for (const each of candidates.filter((_, i) => nearness[i] === best)) {
    const name = `${each.source.namespace}/${each.source.reference}`;
    if (each.input === origin.input || byName.get(name)?.input !== origin.input)
      byName.set(name, each);
  }
  return [...byName.values()];
}

/** With an empty last step, so that a folder is nearer to itself than to one in it. */
const foldersOf = ({ input: { file = "" } }: Origin) => [...file.split("/").slice(0, -1), ""];
