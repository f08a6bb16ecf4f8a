export const BASES = ["recorded", "read from source", "extrapolated"] as const;
export type Basis = (typeof BASES)[number];

/** Oldest first. `recorded` means that the tests replay recordings of that version's kubelet. */
export const VERSIONS = {
  "1.16": "extrapolated",
  "1.17": "recorded",
  "1.18": "read from source",
  "1.19": "read from source",
  "1.20": "recorded",
  "1.21": "recorded",
  "1.22": "recorded",
  "1.23": "recorded",
  "1.24": "recorded",
  "1.25": "recorded",
  "1.26": "read from source",
  "1.27": "read from source",
  "1.28": "read from source",
  "1.29": "recorded",
  "1.30": "recorded",
  "1.31": "recorded",
  "1.32": "recorded",
  "1.33": "recorded",
  "1.34": "recorded",
  "1.35": "read from source",
  "1.36": "recorded",
  "1.37": "extrapolated",
  "1.38": "extrapolated",
} as const satisfies Record<string, Basis>;

export type Version = keyof typeof VERSIONS;

export const isVersion = (text: string): text is Version => Object.hasOwn(VERSIONS, text);
export const ALL_VERSIONS: readonly Version[] = Object.keys(VERSIONS).filter(isVersion);
export const DEFAULT_VERSION: Version = "1.36";

/** Each value holds from its version until the next one that is listed. */
export type History<Value> = Partial<Record<Version, Value>>;

/** The only comparison of versions. Undefined before the history begins. */
export function valueIn<Value>(history: History<Value>, version: Version): Value | undefined {
  const last = ALL_VERSIONS.indexOf(version);
  const since = ALL_VERSIONS.findLast((each, i) => i <= last && each in history);
  return since && history[since];
}

/** One thing that a component does differently from version to version. */
export interface Change<Value> {
  /** For the docs and for comparisons: a statement if the values are booleans, else a title. */
  about: string;
  oldest: Value;
  from: History<Value>;
}

export function change(about: string, oldest: boolean, from: History<boolean>): Change<boolean>;
export function change(about: string, oldest: number, from: History<number>): Change<number>;
export function change<const Value extends string, const Later extends string>(
  about: string,
  oldest: Value,
  from: History<Later>,
): Change<Value | Later>;
export function change<Value>(about: string, oldest: Value, from: History<Value>): Change<Value> {
  return { about, oldest, from };
}
