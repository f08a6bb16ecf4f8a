import { formatSeconds, type TimelineEntry } from "@podlife/core/simulate";
import { INSTANT_SECONDS, LAST_WORDS, type Line, type Moment } from "./moments.ts";
import { isTerminal } from "./phase.ts";
import type { WorkloadView } from "./workload-view.ts";

/** What is said of one pod, or of several to which it happens together. */
interface PodNews {
  name: string;
  one: string;
  many: string;
  tone: Line["tone"];
}

interface Step extends Moment {
  news: Map<string, PodNews[]>;
  /** It is not a turn of the routine, so it is never folded. */
  isKey: boolean;
}

const ROUTINE_KEPT = { before: 5, after: 3 };

/** What a controller does and what comes of it, with pods that move together named once. */
export function workloadMoments({ workload, everything, pods }: WorkloadView): Moment[] {
  const newsOf = new Map(
    pods.flatMap(({ entries }) => podNews(entries)).map(({ entry, news }) => [entry, news]),
  );
  const steps: Step[] = [];
  for (const entry of everything) {
    const news = newsOf.get(entry);
    const line = entry.pod ? undefined : lineOf(entry);
    if (!news && !line && entry.kind !== "replicas") continue;
    let step = steps.at(-1);
    if (!step || entry.t - step.t > INSTANT_SECONDS) {
      step = { t: entry.t, truth: [], shown: [], news: new Map(), isKey: false };
      steps.push(step);
    }
    if (entry.kind === "replicas")
      step.shown = [{ text: `${entry.ready} ready, ${entry.alive} alive`, tone: "strong" }];
    if (line) step.truth.push(line);
    step.isKey ||= line?.tone === "strong" || (line?.tone === "bad" && entry.kind !== "waiting");
    if (!news) continue;
    const together = step.news.get(news.many) ?? [];
    if (together.length === 0) step.truth.push({ text: news.many, tone: news.tone });
    together.push(news);
    step.news.set(news.many, together);
  }

  const moments = foldRoutine(steps.filter(({ truth }) => truth.length > 0).map(nameThePods));
  const last = LAST_WORDS[workload.ending];
  return last
    ? [...moments, { t: workload.until, truth: [{ text: last, tone: "quiet" }], shown: [] }]
    : moments;
}

function lineOf(entry: TimelineEntry): Line | undefined {
  const line = (tone: Line["tone"]) => ({ text: entry.why, tone });
  switch (entry.kind) {
    case "action":
    case "noEffect":
    case "rolloutComplete":
      return line("strong");
    case "waiting":
      return line("bad");
    case "podCounted":
      return entry.outcome === "succeeded" ? undefined : line("plain");
    case "event":
      if (entry.reason === "FailedCreate")
        return { text: `${entry.why} ${entry.message}`, tone: "bad" };
      return entry.reason === "ScalingReplicaSet"
        ? { text: `${entry.message}.`, tone: "plain" }
        : undefined;
    case "workloadCondition":
      if (entry.type === "Failed" || entry.reason === "ProgressDeadlineExceeded")
        return line("bad");
      return /^(?:Complete|Suspended)$/.test(entry.type) || entry.status === "Unknown"
        ? line("strong")
        : undefined;
    default:
      return undefined;
  }
}

const STOPPED = {
  delete: "deleted",
  evict: "evicted",
  preempt: "preempted",
  pressureEvict: "evicted by the kubelet",
  shutdownNode: "stopped by the shutdown",
} as Record<string, string>;

function podNews(entries: readonly TimelineEntry[]): { entry: TimelineEntry; news: PodNews }[] {
  let [wasReady, isStopping, hasEnded] = [false, false, false];
  return entries.flatMap((entry, i) => {
    const say = (one: string, many: string, tone: Line["tone"] = "plain") => [
      { entry, news: { name: entry.pod ?? "", one, many, tone } },
    ];
    if (i === 0) return say("is created", "are created");
    if (entry.kind === "removed") return say("is gone", "are gone");
    if (entry.kind === "nodeDown")
      return say("goes down with its node", "go down with their node", "bad");
    if (entry.kind === "evictionRefused")
      return say(`is not evicted: ${entry.cause}`, `are not evicted: ${entry.cause}`, "bad");
    if (entry.kind === "event" && entry.reason === "FailedScheduling")
      return say("finds no node", "find no node", "bad");
    if (entry.kind === "action") {
      isStopping = true;
      return say(`is ${STOPPED[entry.do]}`, `are ${STOPPED[entry.do]}`);
    }
    if (entry.kind === "status" && !hasEnded && isTerminal(entry.phase)) {
      hasEnded = true;
      const isNews = !isStopping || entries.at(-1)?.kind !== "removed";
      return isNews
        ? say(
            `ends as ${entry.phase}`,
            `end as ${entry.phase}`,
            entry.phase === "Failed" ? "bad" : "plain",
          )
        : [];
    }
    if (entry.kind !== "condition" || entry.type !== "Ready" || isStopping) return [];
    const isChange = wasReady !== (entry.status === "True");
    wasReady = entry.status === "True";
    if (!isChange) return [];
    return wasReady
      ? say("turns Ready", "turn Ready")
      : say("is no longer Ready", "are no longer Ready");
  });
}

function nameThePods(step: Step): Step {
  const truth = step.truth.map((line) => {
    const [first, ...others] = step.news.get(line.text) ?? [];
    if (!first) return line;
    const text =
      others.length === 0
        ? `${first.name} ${first.one}.`
        : `${others.length + 1} pods ${first.many}.`;
    return { ...line, text };
  });
  return { ...step, truth };
}

/** Of a long run of routine steps, the first and the last few show the pattern. */
function foldRoutine(steps: Step[]): Moment[] {
  const runs: Step[][] = [];
  for (const step of steps) {
    const run = runs.at(-1);
    if (run && !step.isKey) run.push(step);
    else runs.push([step]);
  }
  return runs.flatMap((run): Moment[] => {
    const hidden = run.slice(ROUTINE_KEPT.before, -ROUTINE_KEPT.after);
    const [first] = hidden;
    if (!first || hidden.length < 4) return run;
    const text = `↻ ${hidden.length} more steps like these, until ${formatSeconds(hidden.at(-1)?.t ?? 0)}.`;
    const fold = { t: first.t, truth: [{ text, tone: "quiet" as const }], shown: [] };
    return [...run.slice(0, ROUTINE_KEPT.before), fold, ...run.slice(-ROUTINE_KEPT.after)];
  });
}
