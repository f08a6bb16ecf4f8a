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
];
/** A shorter state may or may not be seen. */
const SETTLED_SECONDS = 3;

const at = (t) => `${t.toFixed(1)} s`;
const push = (map, key, value) => map.set(key, [...(map.get(key) ?? []), value]);

/** The differences, as sentences. None means that the simulation conforms. */
export function compareTimelines(recording, simulated) {
  const { until } = recording.scenario;
  const slack = slackOf(recording.timeline);
  const pair = {
    real: recording.timeline,
    ours: simulated,
    until,
    isNear: (a, b) => Math.abs(a - b) <= slack(Math.max(a, b)),
    isNearEnd: (t) => t > until - slack(until) && t + slack(t) > until,
  };
  return [compareMoments, compareSpans, compareStates, compareEvents].flatMap((compare) => [
    ...compare(pair),
  ]);
}

/** About 3 s, and 15 s more for each back-off, whose end waits for a jittered timer. */
function slackOf(timeline) {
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
  return (t) => 2.5 + Math.min(t, 60) * 0.04 + 15 * waits.filter((wait) => wait < t).length;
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
  const [real, ours] = [moments(pair.real), moments(pair.ours)];
  for (const label of new Set([...real.keys(), ...ours.keys()])) {
    yield* compareTimes(label, real.get(label) ?? [], ours.get(label) ?? [], pair);
  }
}

function moments(timeline) {
  const times = new Map();
  const signalled = new Set();
  let row = "";
  for (const { kind, t, container, ...entry } of timeline) {
    if (kind === "start") {
      signalled.delete(container);
      push(times, `start of ${container}`, t);
    }
    if (kind === "sigterm" && !signalled.has(container)) {
      signalled.add(container);
      push(times, `SIGTERM to ${container}`, t);
    }
    if (kind === "exit") push(times, `exit ${entry.exitCode} of ${container}`, t);
    if (kind === "status") row = `${entry.phase} (${entry.status})`;
    if (kind === "removed") push(times, `removal of a ${row} pod`, t);
    if (kind === "rejected") push(times, `rejection: ${entry.message}`, 0);
    if (entry.reason === "Killing" && !times.has(entry.message)) push(times, entry.message, t);
  }
  return times;
}

/** A span does not inherit the scatter of what went before it, so it is held tighter. */
function* compareSpans({ real, ours }) {
  const simulated = spans(ours);
  for (const [label, recorded] of spans(real)) {
    for (const [i, { seconds, slack }] of recorded.entries()) {
      const span = simulated.get(label)?.[i];
      if (span && Math.abs(span.seconds - seconds) > slack) {
        yield `${label}: recorded ${at(seconds)}, simulated ${at(span.seconds)}`;
      }
    }
  }
}

function spans(timeline) {
  const found = new Map();
  const since = new Map();
  for (const { kind, t, container, status } of timeline) {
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
    if (kind === "start") add("exit to restart", exited, 16);
  }
  return found;
}

function* compareStates({ real, ours, until, isNear, isNearEnd }) {
  const [shown, predicted] = [states(real, until), states(ours, until)];
  for (const [word, these, those] of [
    ["missing", shown, predicted],
    ["invented", predicted, shown],
  ]) {
    for (const { label, t, lasts } of these) {
      if (lasts < SETTLED_SECONDS || isNearEnd(t)) continue;
      if (!those.some((other) => other.label === label && isNear(other.t, t)))
        yield `${word}: ${label} from ${at(t)}`;
    }
  }
}

function states(timeline, until) {
  const end = timeline.find(({ kind }) => kind === "removed")?.t ?? until;
  const fields = {
    status: ["phase", "ready", "status", "restarts", "reason", "message"],
    endpoint: ["ready", "serving", "terminating"],
  };
  return Object.entries(fields).flatMap(([kind, names]) =>
    timeline
      .filter((entry) => entry.kind === kind)
      .map((entry) => ({
        t: entry.t,
        label: `${kind} ${names
          .map((name) => entry[name])
          .join(" ")
          .trim()}`,
      }))
      .filter(({ label }, i, all) => label !== all[i - 1]?.label)
      .map((state, i, all) => ({ ...state, lasts: (all[i + 1]?.t ?? end) - state.t })),
  );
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
