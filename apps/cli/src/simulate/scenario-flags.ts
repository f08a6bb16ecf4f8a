// Flags are only another spelling of a scenario. Core judges the values.

type Fields = Record<string, unknown>;

interface BehaviorFlag {
  /** The field of `behavior` that it sets, which is also commander's name for the flag. */
  field: string;
  value: string;
  help: string;
  parse?: (text: string) => unknown;
}

const numberIfDigits = (text: string) => (/^\d+$/.test(text) ? Number(text) : text);

function ending(text: string): Fields {
  const [exitAfter, ...code] = text.split(":");
  return { exitAfter, ...(code.length > 0 && { exitCode: numberIfDigits(code.join(":")) }) };
}

export const BEHAVIOR_FLAGS: readonly BehaviorFlag[] = [
  { field: "readyAfter", value: "time", help: "its port opens this long after its start" },
  { field: "exitAfter", value: "time", help: 'it ends by itself, or "never"' },
  { field: "exitCode", value: "code", help: "the code with which it does", parse: numberIfDigits },
  {
    field: "onSigterm",
    value: "time[:code]",
    help: 'it exits this long after SIGTERM, or "ignore"',
    parse: (text) => (text === "ignore" ? text : ending(text)),
  },
  { field: "unhealthyAfter", value: "time", help: "HTTP, gRPC and exec probes begin to fail" },
  { field: "recoverAfter", value: "time", help: "they pass again" },
  { field: "oomAfter", value: "time", help: "it exceeds its memory limit" },
  { field: "fails", value: "step", help: "it never runs: imagePull, config or start" },
  {
    field: "postStart",
    value: "time[:code]",
    help: "the hook's length, if its command does not say",
    parse: ending,
  },
  { field: "preStop", value: "time[:code]", help: "the same for preStop", parse: ending },
  { field: "probeTakes", value: "time", help: "it needs this long to answer a probe" },
  { field: "pullTakes", value: "time", help: "the node has to pull its image" },
];

interface SettingFlag {
  /** Commander's name for the flag, and the field that it sets. */
  flag: string;
  /** The part of the scenario that has the field. */
  within?: string;
  value: string;
  help: string;
  parse?: (text: string) => unknown;
}

export const SETTING_FLAGS: readonly SettingFlag[] = [
  { flag: "kubernetes", value: "version", help: "the cluster's version" },
  { flag: "compare", value: "version", help: "show just what differs on this other version" },
  { flag: "workload", value: "name", help: "simulate only this one, such as Deployment/web" },
  { flag: "until", value: "time", help: "where the timeline ends" },
  { flag: "describeAt", value: "time", help: "show the pods as kubectl describe would then" },
  { flag: "nodes", value: "count", help: "how many the cluster has", parse: numberIfDigits },
  {
    flag: "shutdownGracePeriod",
    within: "node",
    value: "time",
    help: "turns graceful node shutdown on",
  },
  {
    flag: "shutdownGracePeriodCriticalPods",
    within: "node",
    value: "time",
    help: "the last part of that period",
  },
  {
    flag: "propagationDelay",
    within: "traffic",
    value: "time",
    help: "how late proxies hear of an endpoint change",
  },
];

interface ActionFlag {
  /** The flag is this with `-at`. */
  verb: string;
  /** What may follow the time and a colon. */
  detail?: { name: string; field: string };
  help: string;
}

const GRACE = { name: "grace", field: "gracePeriodSeconds" };
const NODE = { name: "node", field: "node" };

export const ACTION_FLAGS: readonly ActionFlag[] = [
  { verb: "delete", detail: GRACE, help: "delete the pod; a grace period of 0 forces" },
  { verb: "evict", detail: GRACE, help: "ask to evict it, which a disruption budget can refuse" },
  { verb: "rollout", help: "give the workload a new template" },
  { verb: "preempt", help: "the scheduler preempts the pod" },
  {
    verb: "pressureEvict",
    detail: GRACE,
    help: "its node is short of memory; with a grace period, softly",
  },
  { verb: "drain", detail: NODE, help: "kubectl drain" },
  { verb: "shutdownNode", detail: NODE, help: "the node powers off" },
  { verb: "loseNode", detail: NODE, help: "the node falls silent" },
  { verb: "deleteNode", detail: NODE, help: "the Node object is deleted" },
];

export interface ScenarioFlags {
  /** False after --no-actions. */
  actions: boolean;
  [flag: string]: unknown;
}

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The scenario with the flags laid over it. */
export function applyFlags(scenario: Fields, flags: ScenarioFlags): Fields {
  const actions = ACTION_FLAGS.flatMap((each) => actionsOf(each, flags[`${each.verb}At`]));
  const behavior = scenario.behavior ?? {};
  return {
    ...withSettingFlags(scenario, flags),
    behavior: isFields(behavior) ? withBehaviorFlags(behavior, flags) : behavior,
    ...((actions.length > 0 || !flags.actions) && { actions }),
  };
}

function withSettingFlags(scenario: Fields, flags: ScenarioFlags): Fields {
  const changed = { ...scenario };
  const layOver = (part: string, fields: Fields) => {
    const stated = changed[part] ?? {};
    if (isFields(stated)) changed[part] = { ...stated, ...fields };
  };
  for (const { flag, within, parse = String } of SETTING_FLAGS) {
    if (flags[flag] === undefined) continue;
    const value = parse(String(flags[flag]));
    if (within) layOver(within, { [flag]: value });
    else changed[flag] = value;
  }
  if (isFields(flags.featureGates)) layOver("featureGates", flags.featureGates);
  return changed;
}

function actionsOf({ verb, detail }: ActionFlag, settings: unknown): Fields[] {
  return [settings ?? []].flat().map((setting) => {
    const [at, ...rest] = String(setting).split(":");
    if (!detail) return { at: setting, do: verb };
    return { at, do: verb, ...(rest.length > 0 && { [detail.field]: rest.join(":") }) };
  });
}

function withBehaviorFlags(stated: Fields, flags: ScenarioFlags): Fields {
  const behavior = new Map(Object.entries(stated));
  const settings = BEHAVIOR_FLAGS.flatMap(({ field, parse = String }) =>
    [flags[field] ?? []].flat().map((setting) => {
      const [, container = "*", text = ""] = /^(?:([^=]*)=)?(.*)$/s.exec(String(setting)) ?? [];
      return { container, change: { [field]: parse(text) } };
    }),
  );
  for (const { container, change } of settings) {
    const runs = [behavior.get(container) ?? {}].flat();
    const changed = runs.map((run) => (isFields(run) ? { ...run, ...change } : run));
    behavior.set(container, changed.length === 1 ? changed[0] : changed);
  }
  return Object.fromEntries(behavior);
}
