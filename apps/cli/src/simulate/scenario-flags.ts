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

export interface ScenarioFlags {
  kubernetes?: string;
  workload?: string;
  until?: string;
  deleteAt?: string[];
  evictAt?: string[];
  /** False after --no-actions. */
  actions: boolean;
  [behaviorField: string]: unknown;
}

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The scenario with the flags laid over it. */
export function applyFlags(scenario: Fields, flags: ScenarioFlags): Fields {
  const { kubernetes, workload, until } = flags;
  const given = Object.entries({ kubernetes, workload, until }).filter(
    ([, value]) => value !== undefined,
  );
  const actions = [...actionsOf("delete", flags.deleteAt), ...actionsOf("evict", flags.evictAt)];
  const behavior = scenario.behavior ?? {};
  return {
    ...scenario,
    ...Object.fromEntries(given),
    behavior: isFields(behavior) ? withBehaviorFlags(behavior, flags) : behavior,
    ...((actions.length > 0 || !flags.actions) && { actions }),
  };
}

function actionsOf(verb: string, settings: string[] = []): Fields[] {
  return settings.map((setting) => {
    const [at, ...grace] = setting.split(":");
    return { at, do: verb, ...(grace.length > 0 && { gracePeriodSeconds: grace.join(":") }) };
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
