import picomatch from "picomatch/posix.js";
import { type Release, resolveRelease } from "../kubernetes/versions/release.ts";
import { DEFAULT_VERSION } from "../kubernetes/versions/versions.ts";
import type { ManifestObject } from "../read/manifest.ts";
import type { Behavior } from "../scenario/behavior.ts";
import type { NodeSettings } from "../scenario/node-settings.ts";
import { DEFAULT_PROPAGATION_DELAY } from "../scenario/request.ts";
import type { Config, SettingsLayer } from "./config.ts";
import type { Job } from "./request.ts";
import type { Severity } from "./result.ts";

/** What one object is judged under. */
export interface Settings {
  release: Release;
  featureGates: Record<string, boolean>;
  nodeSettings: NodeSettings;
  propagationDelay: number;
  /** The request's, which lies over annotations; and the config's, which lie under them. */
  behavior: Behavior;
  defaultBehaviors: Behavior[];
  /** See `Bench`. */
  answers: Map<string, unknown>;
  levels: ReadonlyMap<string, Severity | "off">;
}

type Named = Pick<ManifestObject, "name" | "reference">;

/** A folder's name matches all that is in it. */
function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const whole = patterns.flatMap((each) => [each, `${each.replace(/\/$/, "")}/**`]);
  const isMatch = picomatch(whole, { dot: true });
  return (path) => isMatch(path);
}

/** Gives a function that says whether the config's `exclude` has this path. */
export const isExcludedBy = (config: Config | undefined): ((path: string) => boolean) =>
  pathMatcher(config?.exclude ?? []);

/** The config, then its overrides in order, then the request. With no object, no override. */
export function settingsResolver(
  job: Job,
): (paths?: readonly string[], object?: Named) => Settings {
  const overrides = (job.config?.overrides ?? []).map((layer) => ({
    layer,
    hasPath: layer.paths && pathMatcher(layer.paths),
    hasName: layer.workloads && picomatch(layer.workloads, { nocase: true }),
  }));
  const resolved = new Map<string, Settings>();

  return (paths = [], object = undefined) => {
    const applies = overrides.map(
      ({ hasPath, hasName }) =>
        object !== undefined &&
        (!hasPath || paths.some(hasPath)) &&
        (!hasName || hasName(object.reference) || hasName(object.name)),
    );
    const layers = overrides.filter((_, i) => applies[i]).map(({ layer }) => layer);
    const settings = resolved.get(applies.join()) ?? merged([job.config ?? {}, ...layers], job);
    resolved.set(applies.join(), settings);
    return settings;
  };
}

function merged(configured: SettingsLayer[], request: SettingsLayer): Settings {
  const layers = [...configured, request];
  const last = <Field extends keyof SettingsLayer>(field: Field) =>
    layers.findLast((layer) => layer[field] !== undefined)?.[field];
  const featureGates = Object.assign({}, ...layers.map((layer) => layer.featureGates));
  return {
    release: resolveRelease(last("kubernetes") ?? DEFAULT_VERSION, featureGates),
    featureGates,
    nodeSettings: layers.reduce<NodeSettings>((below, { node }) => nodeOver(below, node), {}),
    propagationDelay: last("traffic")?.propagationDelay ?? DEFAULT_PROPAGATION_DELAY,
    behavior: request.behavior ?? {},
    defaultBehaviors: configured.flatMap(({ behavior }) => (behavior ? [behavior] : [])),
    answers: new Map(),
    levels: new Map(layers.flatMap(({ rules = {} }) => Object.entries(rules))),
  };
}

/** Field by field, but a kubelet has its periods in one form or the other. */
function nodeOver(below: NodeSettings, above: NodeSettings = {}): NodeSettings {
  const { shutdownGracePeriodByPodPriority: _, ...byPeriod } = below;
  if (above.shutdownGracePeriodByPodPriority)
    return { crashLoopBackOff: below.crashLoopBackOff, ...above };
  if (above.shutdownGracePeriod === undefined) return { ...below, ...above };
  const node = { ...byPeriod, ...above };
  const { shutdownGracePeriodCriticalPods: critical = 0 } = node;
  return critical > above.shutdownGracePeriod
    ? { ...node, shutdownGracePeriodCriticalPods: above.shutdownGracePeriod }
    : node;
}
