import { isTerminal } from "../../kubernetes/pod-status.ts";
import { counted, formatMs, formatSeconds, joinWords } from "../../text.ts";
import { type ContainerPlan, runOf } from "../process/container-plan.ts";
import type { TimelineEntry } from "../result.ts";
import type { Story } from "../story.ts";
import { entriesOf } from "./entries.ts";

type Life = readonly TimelineEntry[];

const CANNOT_START: Record<string, string> = {
  ErrImagePull: "its image cannot be pulled (ImagePullBackOff)",
  ImagePullBackOff: "its image cannot be pulled (ImagePullBackOff)",
  ErrImageNeverPull: "its image is not on the node (ErrImageNeverPull)",
  InvalidImageName: "its image name is invalid (InvalidImageName)",
  CreateContainerConfigError: "a ConfigMap or Secret is missing (CreateContainerConfigError)",
  RunContainerError: "its command cannot be run (RunContainerError)",
};

/** The clauses about a pod's life up to its deletion. The first has the pod as its subject. */
export function describeLife(story: Story, life: Life): string[] {
  const { pod, timeline } = story.context;
  // Only a story that was followed to its end may say "never".
  const isFinal = life.length === timeline.length && story.ending !== "cut";
  const row = entriesOf(life, "status").at(-1);
  const troubles = pod.containers
    .flatMap((container) => describeTrouble(container, life, story))
    .slice(0, 2);
  const because = (clause: string, causes: string[]) =>
    causes.length > 0 ? `${clause}: ${causes.join(", and ")}` : clause;

  if (entriesOf(life, "deadline").length > 0) {
    const end = row?.phase === "Failed" ? ` and fails at ${formatSeconds(row.t)}` : "";
    return [`is stopped by its ${pod.spec.activeDeadlineSeconds} s deadline${end}`, ...troubles];
  }
  if (row && isTerminal(row.phase)) {
    const at = formatSeconds(
      entriesOf(life, "status").find(({ phase }) => isTerminal(phase))?.t ?? row.t,
    );
    return row.phase === "Failed"
      ? [because(`fails at ${at}`, troubles)]
      : [`completes at ${at}`, ...troubles];
  }

  const changes = entriesOf(life, "condition").filter(({ type }) => type === "Ready");
  const ready = changes.find(({ status }) => status === "True");
  const finished = pod.appContainers.filter(
    ({ name }) => lastOf(life, name, "start", "exit")?.kind === "exit",
  );
  const lingering = pod.appContainers.filter(
    ({ name }) => lastOf(life, name, "start", "exit")?.kind === "start",
  );
  const isJobLike =
    pod.workload.kind.purpose === "complete" ||
    (pod.spec.restartPolicy !== "Always" && finished.length > 0);
  if (
    isJobLike &&
    story.ending === "steady" &&
    isFinal &&
    lingering.length > 0 &&
    row?.phase === "Running"
  ) {
    const names = joinWords(lingering.map(({ name }) => name));
    return [
      `never completes: ${names} ${lingering.length > 1 ? "keep" : "keeps"} running`,
      ...troubles,
    ];
  }
  if (!ready) {
    const verdict = isFinal
      ? "never turns Ready"
      : `is not Ready by ${formatSeconds(timeline[life.length]?.t ?? story.untilMs / 1000)}`;
    return [because(verdict, troubles.length > 0 ? troubles : describeHoldUp(story, life))];
  }
  if (troubles.length > 0)
    return [`turns Ready at ${formatSeconds(ready.t)}, but ${troubles.join(", and ")}`];

  const clauses = [
    `turns Ready at ${formatSeconds(ready.t)}${describeEarlyReady(life, ready.t)}`,
    ...describeSlowHook(life),
  ];
  const lost = changes.slice(changes.indexOf(ready)).find(({ status }) => status === "False");
  const failed = entriesOf(life, "probe").find(
    ({ probe, result }) => probe === "readiness" && result === "failed",
  );
  if (lost && failed) {
    const back = changes.find(({ t, status }) => t > lost.t && status === "True");
    const span = `from ${formatSeconds(lost.t)} ${back ? `to ${formatSeconds(back.t)}` : "on"}`;
    clauses.push(`${failed.container}'s readiness probe makes it unready ${span}, with no restart`);
  }
  return clauses;
}

const lastOf = (life: Life, container: string, ...kinds: TimelineEntry["kind"][]) =>
  life.findLast((entry) => entry.container === container && kinds.includes(entry.kind));

/** What last went wrong with a container, and how often. */
function describeTrouble(container: ContainerPlan, life: Life, story: Story): string[] {
  const { name } = container;
  const own = life.filter((entry) => entry.container === name);
  const starts = entriesOf(own, "start");
  const blocked = entriesOf(own, "waiting").findLast(({ reason }) => reason in CANNOT_START);
  if (blocked && blocked.t >= (starts.at(-1)?.t ?? 0)) {
    return [`${name} cannot start, as ${CANNOT_START[blocked.reason]}`];
  }

  const mayFinish =
    container.role === "init" ||
    (container.role === "app" && story.context.pod.spec.restartPolicy !== "Always");
  const faults = own.flatMap((entry) => {
    const isKill =
      entry.kind === "sigterm" && ["liveness", "startup", "postStart"].includes(entry.cause);
    const isCrash =
      entry.kind === "exit" &&
      (entry.endedBy === "oom" ||
        (entry.endedBy === "itself" && !(mayFinish && entry.exitCode === 0)));
    return isKill || isCrash ? [entry] : [];
  });
  // Of a loop, the first turn is the one that a timeline shows unfolded.
  const loopBeginsAt = starts[container.runs.length - 1]?.t ?? Infinity;
  const fault = faults.find(({ t }) => t >= loopBeginsAt) ?? faults.at(-1);
  const startIndex = starts.findLastIndex(({ t }) => fault && t <= fault.t);
  const start = starts[startIndex];
  if (!fault || !start) return [];

  const ageMs = (fault.t - start.t) * 1000;
  const when = ageMs < 50 ? "as soon as it starts" : `after ${formatMs(ageMs)}`;
  let what = `a failed postStart hook kills ${name} ${when}`;
  if (fault.kind === "exit") {
    what = `${name} ${fault.endedBy === "oom" ? "is OOM-killed" : `exits with code ${fault.exitCode}`} ${when}`;
  } else if (fault.kind === "sigterm" && fault.cause !== "postStart") {
    const { readyAfterMs } = runOf(container, startIndex);
    const need =
      readyAfterMs === Infinity ? "never listens" : `needs ${formatMs(readyAfterMs)} to listen`;
    what = `the ${fault.cause} probe kills ${name} ${when}${readyAfterMs > ageMs ? ` (it ${need})` : ""}`;
  }

  const restarts = starts.length - 1;
  const isLooping = story.ending === "repeating" && faults.length > container.runs.length;
  const shown = entriesOf(own, "status").findLast(({ status }) =>
    status.endsWith("CrashLoopBackOff"),
  );
  if (isLooping) return [`${what}, again and again${shown ? ` (${shown.status})` : ""}`];
  if (restarts === 0) return [what];
  const isLastRunClean = (faults.at(-1)?.t ?? 0) < (starts.at(-1)?.t ?? 0);
  const hasRecovered = isLastRunClean && (story.ending === "steady" || story.isDeleteOurs);
  const count = counted(restarts, "restart");
  return [hasRecovered ? `${what}, and recovers after ${count}` : `${what} (${count} so far)`];
}

/** What a pod that is not ready is waiting for, when nothing in it has failed. */
function describeHoldUp({ context: { pod } }: Story, life: Life): string[] {
  if (pod.spec.schedulingGates.length > 0) return ["a scheduling gate keeps it from a node"];
  const hook = entriesOf(life, "hook").at(-1);
  if (hook?.state === "started") return [`${hook.container}'s ${hook.hook} hook has not returned`];

  for (const { name, role, spec } of pod.containers) {
    const last = lastOf(life, name, "start", "exit");
    if (last?.kind === "exit" && role === "app") return [`${name} has exited`];
    if (last?.kind !== "start") continue;
    if (role === "init") return [`init container ${name} is still running`];
    for (const kind of ["startup", "readiness"] as const) {
      const probe = entriesOf(life, "probe", name).findLast((entry) => entry.probe === kind);
      if (!spec[`${kind}Probe`] || probe?.result === "passed") continue;
      return [
        `${name}'s ${kind} probe ${probe?.result === "errored" ? "cannot be run" : "has not passed"}`,
      ];
    }
  }
  const isGated = entriesOf(life, "condition").some(
    ({ reason }) => reason === "ReadinessGatesNotReady",
  );
  return isGated ? ["its readiness gate waits for a controller that is not modelled"] : [];
}

function describeEarlyReady(life: Life, readyAt: number): string {
  const listening = entriesOf(life, "process").findLast(({ state }) => state === "listening");
  if (!listening || listening.t <= readyAt) return "";
  return `, ${formatSeconds(listening.t - readyAt)} before ${listening.container} listens`;
}

function describeSlowHook(life: Life): string[] {
  const hooks = entriesOf(life, "hook").filter(({ hook }) => hook === "postStart");
  const index = hooks.findIndex(
    ({ state, t }, i) => state === "started" && (hooks[i + 1]?.t ?? t) - t >= 1,
  );
  const [began, returned] = [hooks[index], hooks[index + 1]];
  if (!began || !returned) return [];
  const shown = entriesOf(life, "status").findLast(({ t }) => t <= began.t);
  return [
    `${began.container} runs from ${formatSeconds(began.t)}, but kubectl shows ${shown?.status} until its postStart hook returns at ${formatSeconds(returned.t)}`,
  ];
}
