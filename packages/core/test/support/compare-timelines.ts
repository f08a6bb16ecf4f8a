// Holds a simulated timeline against a recorded one. The tolerances are a real kubelet's own
// scatter: two recordings of one scenario pass against each other. Never widen one to pass.

const REQUIRED_EVENTS = [
  "Scheduled",
  "Pulled",
  "Created",
  "Started",
  "Failed",
  "FailedPostStartHook",
  "FailedPreStopHook",
  "DeadlineExceeded",
  "ScalingReplicaSet",
  "SuccessfulCreate",
  "BackoffLimitExceeded",
  "Completed",
];
/** A shorter state may or may not be seen. */
const SETTLED_SECONDS = 3;

const at = (t) => `${t.toFixed(1)} s`;
const push = (map, key, value) => map.set(key, [...(map.get(key) ?? []), value]);

/** What is left to chance in a version, or out of a recording's sight. */
function allowancesOf({ kubernetes }) {
  const minor = Number(kubernetes.split(".")[1]);
  return {
    probesBeginAtRandom: minor <= 20,
    hasNoEndpointSlices: minor <= 20,
    removesOnSlowTimer: minor <= 21,
    // From 1.35 the jitter is a part of the wait, and no longer a fixed span.
    restartSlack: (seconds) => (minor < 35 ? 16 : Math.min(32, 3 + seconds / 2)),
  };
}

/** The differences, as sentences. None means that the simulation conforms. Pod names are free. */
export function compareTimelines(recording, simulated) {
  const { until } = recording.scenario;
  const allowances = allowancesOf(recording.scenario);
  const slack = slackOf(recording, allowances);
  const pair = {
    real: recording.timeline,
    ours: simulated,
    until,
    allowances,
    isNear: (a, b) => Math.abs(a - b) <= slack(Math.max(a, b)),
    isNearEnd: (t) => t > until - slack(until) && t + slack(t) > until,
  };
  return [compareMoments, compareSpans, compareStates, compareEvents].flatMap((compare) => [
    ...compare(pair),
  ]);
}

/** About 3 s, and 15 s more for each back-off, whose end waits for a jittered timer. */
function slackOf({ scenario, timeline }, allowances) {
  const waits = [];
  let hasTried = false;
  for (const entry of timeline) {
    if (entry.status === "Terminating" && !hasTried) waits.pop();
    if (entry.kind === "start" || /ErrImagePull|RunContainerError/.test(entry.status ?? "")) {
      hasTried = true;
    } else if (
      hasTried &&
      /BackOff$/.test((entry.kind === "event" ? entry.reason : entry.status) ?? "")
    ) {
      waits.push(entry.kind === "event" ? entry.t : entry.t - 15);
      hasTried = false;
    }
  }
  const periods = [...JSON.stringify(scenario).matchAll(/"periodSeconds":(\d+)/g)];
  const probePhase = allowances.probesBeginAtRandom
    ? Math.max(0, ...periods.map(([, seconds]) => Number(seconds)))
    : 0;
  return (t) =>
    2.5 + Math.min(t, 60) * 0.04 + probePhase + 15 * waits.filter((wait) => wait < t).length;
}

function* compareTimes(label, recorded, simulated, { isNear, isNearEnd }) {
  for (let i = 0; i < Math.max(recorded.length, simulated.length); i++) {
    const [a, b] = [recorded[i], simulated[i]];
    if (a !== undefined && b !== undefined) {
      if (!isNear(a, b)) yield `${label}: recorded ${at(a)}, simulated ${at(b)}`;
    } else if (!isNearEnd(a ?? b))
      yield `${b === undefined ? "missing" : "invented"}: ${label} at ${at(a ?? b)}`;
  }
}

function* compareMoments(pair) {
  const [real, ours] = [pair.real, pair.ours].map((each) => moments(each, pair.allowances));
  for (const label of new Set([...real.keys(), ...ours.keys()])) {
    yield* compareTimes(label, real.get(label) ?? [], ours.get(label) ?? [], pair);
  }
}

function moments(timeline, { removesOnSlowTimer }) {
  const times = new Map();
  const signalled = new Set();
  const rows = new Map();
  for (const { kind, t, pod, container, ...entry } of timeline) {
    const process = `${pod}/${container}`;
    if (kind === "start") {
      signalled.delete(process);
      push(times, `start of ${container}`, t);
    }
    if (kind === "sigterm" && !signalled.has(process)) {
      signalled.add(process);
      push(times, `SIGTERM to ${container}`, t);
    }
    if (kind === "exit") push(times, `exit ${entry.exitCode} of ${container}`, t);
    if (kind === "status") rows.set(pod, `${entry.phase} (${entry.status})`);
    if (kind === "removed" && !removesOnSlowTimer)
      push(times, `removal of a ${rows.get(pod)} pod`, t);
    if (kind === "rejected") push(times, `rejection: ${entry.message}`, 0);
    if (entry.reason === "Killing" && !times.has(entry.message)) push(times, entry.message, t);
  }
  return times;
}

/** A span does not inherit the scatter of what went before it, so it is held tighter. */
function* compareSpans({ real, ours, allowances }) {
  const simulated = spans(ours, allowances);
  for (const [label, recorded] of spans(real, allowances)) {
    for (const [i, { seconds, slack }] of recorded.entries()) {
      const span = simulated.get(label)?.[i];
      if (span && Math.abs(span.seconds - seconds) > Math.max(slack, span.slack)) {
        yield `${label}: recorded ${at(seconds)}, simulated ${at(span.seconds)}`;
      }
    }
  }
}

function spans(timeline, { restartSlack }) {
  const found = new Map();
  const sinceByPod = new Map();
  for (const { kind, t, pod, container, status } of timeline) {
    // A StatefulSet's next pod has the same name.
    if (kind === "removed" || !sinceByPod.has(pod)) sinceByPod.set(pod, new Map());
    const since = sinceByPod.get(pod);
    const [signalled, exited] = [`sigterm ${container}`, `exit ${container}`];
    const add = (label, from, slack) =>
      since.has(from) &&
      push(found, `${label} of ${container}`, { seconds: t - since.get(from), slack });
    if (status === "Terminating" && !since.has("delete")) since.set("delete", t);
    if (kind === "sigterm" && !since.has(signalled)) {
      since.set(signalled, t);
      add("delete to SIGTERM", "delete", 1.5);
    }
    if (kind === "exit") {
      add("SIGTERM to exit", signalled, 1);
      since.delete(signalled);
      since.set(exited, t);
    }
    if (kind === "start") add("exit to restart", exited, restartSlack(t - since.get(exited)));
  }
  return found;
}

function* compareStates({ real, ours, until, allowances, isNear, isNearEnd }) {
  const [shown, predicted] = [states(real, until), states(ours, until)];
  const isExcused = (label) =>
    (allowances.removesOnSlowTimer && label.includes("0/1 Terminating")) ||
    (allowances.hasNoEndpointSlices && label.startsWith("endpoint"));
  for (const [word, these, those] of [
    ["missing", shown, predicted],
    ["invented", predicted, shown],
  ]) {
    for (const { label, t, lasts } of these) {
      if (lasts < SETTLED_SECONDS || isNearEnd(t) || isExcused(label)) continue;
      if (!those.some((other) => other.label === label && isNear(other.t, t)))
        yield `${word}: ${label} from ${at(t)}`;
    }
  }
}

const STATE_FIELDS = {
  status: ["phase", "ready", "status", "restarts", "reason", "message"],
  endpoint: ["ready", "serving", "terminating"],
};

/** What `kubectl get pods` and EndpointSlices show of each pod, from when, and for how long. */
function states(timeline, until) {
  const all = [];
  const open = new Map();
  function close(key, t) {
    if (open.has(key)) open.get(key).lasts = t - open.get(key).t;
    open.delete(key);
  }
  for (const entry of timeline) {
    const { kind, pod, t } = entry;
    if (kind === "removed")
      for (const each of Object.keys(STATE_FIELDS)) close(`${each} ${pod}`, t);
    if (!(kind in STATE_FIELDS)) continue;
    const key = `${kind} ${pod}`;
    const label = `${kind} ${STATE_FIELDS[kind].map((name) => entry[name]).join(" ")}`.trim();
    if (open.get(key)?.label === label) continue;
    close(key, t);
    all.push({ label, t, lasts: until - t });
    open.set(key, all.at(-1));
  }
  return all;
}

function* compareEvents(pair) {
  const times = (timeline, reason) =>
    timeline.filter((entry) => entry.kind === "event" && entry.reason === reason).map(({ t }) => t);
  for (const reason of REQUIRED_EVENTS) {
    const [real, ours] = [pair.real, pair.ours].map((timeline) =>
      times(timeline, reason).slice(0, 1),
    );
    yield* compareTimes(`first event ${reason}`, real, ours, pair);
  }
  // One or two of these can be chance, as a process starts or stops.
  for (const reason of ["Unhealthy", "BackOff"]) {
    if (times(pair.real, reason).length >= 3 && times(pair.ours, reason).length === 0)
      yield `missing: event ${reason}`;
  }
}
