import type { JobSpec } from "../../kubernetes/controller-specs.ts";
import { counted, formatMs } from "../../text.ts";
import type { Timer } from "../clock.ts";
import type { Cluster } from "../cluster.ts";
import type { Pod } from "../pod.ts";
import type { TemplatePlan } from "../pod-plan.ts";
import { Controller } from "./controller.ts";
import { JobBackOff } from "./job-back-off.ts";
import { type CountedPod, JobTally, type Streak } from "./job-tally.ts";
import { type JobVerdict, judgeJob } from "./job-verdict.ts";

/** A higher backoffLimit is not followed to its end. */
const FAILURES_TO_GIVE_UP = 24;

/** Models the Job controller. A CronJob is one run of its Job. */
export class JobController extends Controller {
  readonly desired: number;
  /** Once it is known how the Job ends. */
  verdict: JobVerdict | undefined;
  readonly #spec: JobSpec;
  readonly #tally: JobTally;
  readonly #backOff: JobBackOff;
  #nextIndex = 0;
  #deadline: Timer | undefined;
  #isFinished = false;

  constructor(cluster: Cluster, template: TemplatePlan, spec: JobSpec) {
    super(cluster, template);
    this.#spec = spec;
    this.#tally = new JobTally(spec, cluster.release);
    this.#backOff = new JobBackOff(cluster, this.queue);
    this.desired = Math.min(spec.parallelism, spec.completions ?? Infinity);
  }

  protected override get reference(): string {
    return `Job/${this.#name}`;
  }

  get #name(): string {
    const { source, name } = this.workload;
    return source.kind === "CronJob" ? `${name}-run` : name;
  }

  override willEndLoopOf({ kubelet }: Pod): boolean {
    const { restartPolicy } = this.template.spec;
    // Only restarts that happen bring the limit nearer; a pull that keeps failing is none.
    const isRestarting = [...kubelet.starter.failures.values()].every(
      ({ reason }) => !/Image|Config/.test(reason),
    );
    return (
      restartPolicy === "OnFailure" &&
      isRestarting &&
      this.#spec.backoffLimit <= FAILURES_TO_GIVE_UP
    );
  }

  override get isRepeating(): boolean {
    const tries = this.#tally.streak.failures / Math.max(1, this.desired);
    return !this.verdict && !this.#deadline && tries >= FAILURES_TO_GIVE_UP;
  }

  override start(): void {
    const { suspend, activeDeadlineSeconds } = this.#spec;
    if (suspend) {
      const why = "The Job is suspended, so it creates no pod.";
      this.event("Normal", "Suspended", "Job suspended", why);
      this.setCondition({
        type: "Suspended",
        status: "True",
        reason: "JobSuspended",
        message: "Job suspended",
        why,
      });
      return;
    }
    if (activeDeadlineSeconds !== undefined) {
      this.#deadline = this.cluster.controlClock.after(activeDeadlineSeconds * 1000, () =>
        this.queue.add(),
      );
    }
    this.sync();
  }

  protected override enqueue(changed: Pod): void {
    if (!this.#isFinished) this.#backOff.enqueue(changed);
  }

  protected sync(): void {
    if (this.#isFinished) return;
    const tally = this.#tally;
    const justCounted = tally.count();
    if (!this.verdict) for (const each of justCounted) this.#explainCount(each);
    const alive = [...this.group.alive];
    this.spendOn(alive.length);
    const isPastDeadline = this.cluster.clock.now >= (this.#deadline?.at ?? Infinity);
    this.verdict ??= judgeJob({ spec: this.#spec, tally, justCounted, alive, isPastDeadline });
    if (this.verdict) {
      this.#finish(this.verdict, alive);
      return;
    }
    this.#createPods();
    this.#backOff.synced({
      active: this.group.active.size,
      ready: this.group.ready.size,
      succeeded: tally.succeeded,
      failed: tally.failed,
    });
  }

  #explainCount({ pod, outcome, rule }: CountedPod): void {
    const { succeeded, failed } = this.#tally;
    const { completions, backoffLimit, backoffLimitPerIndex } = this.#spec;
    const limit =
      backoffLimitPerIndex === undefined
        ? `backoffLimit is ${backoffLimit}`
        : `each index may fail ${counted(backoffLimitPerIndex, "time")}`;
    const how = pod.isTerminal ? "" : ", as it was deleted, whatever it exits with";
    const what = {
      succeeded: `counts ${pod.name} as succeeded: ${succeeded}${completions === undefined ? " so far" : ` of ${completions}`}`,
      failed: `counts ${pod.name} as failed${how}: ${failed} so far, and ${limit}`,
      ignored: `does not count ${pod.name}'s failure (${rule?.message})`,
      forgotten: `does not count ${pod.name}, as it was deleted`,
    }[outcome];
    this.record({ kind: "podCounted", name: pod.name, outcome, why: `The Job ${what}.` });
  }

  #createPods(): void {
    const { completions, parallelism, completionMode, backoffLimitPerIndex } = this.#spec;
    const { succeeded, open, retries, failedIndexes, streak } = this.#tally;
    const left = (completions ?? (succeeded > 0 ? 0 : Infinity)) - succeeded - failedIndexes.size;
    let room = Math.min(parallelism, left) - open.size;
    const isPerIndex = backoffLimitPerIndex !== undefined;
    if (room <= 0 || (!isPerIndex && this.#isHeldBack(streak))) return;

    const why = `The Job runs ${counted(Math.min(parallelism, left), "pod")} at a time, and has ${open.size}.`;
    const create = (index: number) => {
      const prefix = completionMode === "Indexed" ? `${this.#name}-${index}` : this.#name;
      const pod = this.createPod({ name: this.generateName(prefix), why });
      if (pod) open.set(pod, index);
    };
    for (const [index, own] of [...retries].sort(([a], [b]) => a - b)) {
      if (room-- <= 0) break;
      if (isPerIndex && this.#isHeldBack(own)) continue;
      retries.delete(index);
      create(index);
    }
    for (; room > 0; room--) create(this.#nextIndex++);
  }

  #isHeldBack(streak: Streak): boolean {
    const wait = this.#backOff.waitAfter(streak);
    if (!wait) return false;
    if (this.said.isNews("back-off", `${streak.failures} ${streak.lastAt}`)) {
      const why = `After ${counted(streak.failures, "failure")} the next pod waits ${formatMs(wait.delayMs)}, counted from the last one.`;
      this.record({ kind: "waiting", reason: "BackOff", backOffSeconds: wait.delayMs / 1000, why });
    }
    return true;
  }

  #finish({ type, reason, message, cause }: JobVerdict, alive: Pod[]): void {
    const { release, controlClock, clock } = this.cluster;
    this.#deadline?.cancel();
    const outcome = `The Job ${type === "Failed" ? "has failed" : "is complete"}: ${cause}.`;
    if (release.cluster.jobWaitsForItsPods || reason === "PodFailurePolicy") {
      const interim = type === "Failed" ? "FailureTarget" : "SuccessCriteriaMet";
      this.setCondition({ type: interim, status: "True", reason, message, why: outcome });
    }
    for (const pod of alive) {
      if (pod.isActive)
        this.deletePod(
          pod,
          "A failed Job deletes the pods that still run, and their logs go with them.",
        );
    }
    if (release.cluster.jobWaitsForItsPods && alive.some(({ isAlive }) => isAlive)) return;

    this.#isFinished = true;
    this.queue.cancelDelayed();
    const isBare = type === "Complete" && !release.cluster.jobGivesCompletionReason;
    this.setCondition({ type, status: "True", ...(!isBare && { reason, message }), why: outcome });
    if (type === "Failed") this.event("Warning", reason, message, outcome);
    else this.event("Normal", "Completed", "Job completed", outcome);

    const ttlMs = (this.#spec.ttlSecondsAfterFinished ?? Infinity) * 1000;
    // A long wait for the clean-up would dwarf the rest of the story.
    (ttlMs <= Math.max(60_000, clock.now) ? controlClock : clock).after(ttlMs, () => {
      for (const { api } of [...this.pods]) {
        if (!api.deletion) api.delete({ do: "delete", by: "ttlSecondsAfterFinished" });
      }
    });
  }
}
