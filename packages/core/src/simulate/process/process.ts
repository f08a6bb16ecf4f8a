import { formatMs } from "../../text.ts";
import { Latch, type Timer } from "../clock.ts";
import type { PodContext } from "../pod-context.ts";
import type { EntryOf } from "../result.ts";
import type { ContainerPlan, RunPlan } from "./container-plan.ts";

export interface Exit {
  at: number;
  /** Absent if no process ran. */
  startedAt?: number;
  exitCode: number;
  /** As the runtime reports it. */
  reason: "Completed" | "Error" | "OOMKilled" | "StartError";
}

const KILLED = 137;

/** One run of a container: the truth, of which the kubelet learns only later. */
export class Process {
  readonly container: ContainerPlan;
  readonly plan: RunPlan;
  readonly restartCount: number;
  readonly id: string;
  readonly startedAt: number;
  readonly exited = new Latch();
  exit: Exit | undefined;
  isSignalled = false;

  readonly #context: PodContext;
  readonly #timers: Timer[] = [];

  constructor(context: PodContext, container: ContainerPlan, plan: RunPlan, restartCount: number) {
    this.#context = context;
    this.container = container;
    this.plan = plan;
    this.restartCount = restartCount;
    this.id = `${container.name}/${restartCount}`;
    this.startedAt = context.clock.now;
  }

  start(why: string): void {
    const { name } = this.container;
    const { readyAfterMs, unhealthyAfterMs, recoverAfterMs, oomAfterMs, exit } = this.plan;
    this.#context.record({ kind: "start", container: name, warmingUp: readyAfterMs > 0, why });

    const change = (afterMs: number, state: EntryOf<"process">["state"], what: string) =>
      this.#after(afterMs, () => {
        const sentence = `${name} ${what}, ${formatMs(afterMs)} after its start.`;
        this.#context.record({ kind: "process", container: name, state, why: sentence });
      });
    if (readyAfterMs > 0) change(readyAfterMs, "listening", "opens its port");
    if (unhealthyAfterMs < recoverAfterMs) {
      const hangs = this.plan.hangAfterMs === unhealthyAfterMs;
      change(unhealthyAfterMs, "unhealthy", hangs ? "hangs" : "turns unhealthy");
      change(recoverAfterMs, "recovered", "is healthy again");
    }

    this.#after(oomAfterMs, () => {
      const limit = (this.container.spec.resources ?? this.#context.pod.spec.resources)?.limits
        ?.memory;
      const cause = /^[\d.]+[A-Za-z]{0,2}$/.test(String(limit))
        ? `exceeds its memory limit of ${limit}`
        : "runs out of memory";
      this.#end(
        KILLED,
        "oom",
        `${name} ${cause} after ${formatMs(oomAfterMs)}, and the kernel kills it with no SIGTERM (exit 137).`,
      );
    });
    this.#after(exit.afterMs, () => {
      const sentence = `${name} exits by itself with ${exit.exitCode}, ${formatMs(exit.afterMs)} after its start.`;
      this.#end(exit.exitCode, "itself", sentence);
    });
  }

  /** The runtime has made a container, but no process ever ran in it. */
  failToStart(): void {
    this.exit = { at: this.startedAt, exitCode: 128, reason: "StartError" };
    this.exited.open();
  }

  /** The runtime's stop call: the signal now, unless it was sent before, and SIGKILL in time. */
  stop(graceMs: number): void {
    const { name, stopSignal } = this.container;
    const { afterMs, exitCode } = this.plan.onSigterm;
    const limit = `${this.isSignalled ? "a second stop's " : ""}${formatMs(graceMs)}`;
    // Set first: a process that needs exactly its grace period usually just makes it.
    this.#after(this.isSignalled ? Infinity : afterMs, () => {
      const when = afterMs === 0 ? "at once" : `${formatMs(afterMs)} after ${stopSignal}`;
      this.#end(exitCode, "sigterm", `${name} exits with ${exitCode}, ${when}.`);
    });
    this.isSignalled = true;
    this.#after(graceMs, () => {
      const fault =
        afterMs === Infinity ? `ignores ${stopSignal}` : `needs ${formatMs(afterMs)} to stop`;
      this.kill(`${name} ${fault}, so after ${limit} it gets SIGKILL.`);
    });
  }

  kill(why: string): void {
    const { name } = this.container;
    this.#context.record({ kind: "sigkill", container: name, why });
    this.#end(KILLED, "sigkill", `${name} dies of SIGKILL (exit 137); memory has no part in it.`);
  }

  isUpAt(at: number): boolean {
    return !this.exit && at - this.startedAt >= this.plan.readyAfterMs;
  }

  isListeningAt(at: number): boolean {
    return this.container.canListen && this.isUpAt(at);
  }

  isHealthyAt(at: number): boolean {
    const ageMs = at - this.startedAt;
    return ageMs < this.plan.unhealthyAfterMs || ageMs >= this.plan.recoverAfterMs;
  }

  isHungAt(at: number): boolean {
    return at - this.startedAt >= this.plan.hangAfterMs && !this.isHealthyAt(at);
  }

  /** The first time after `at` when its answer to a probe changes, short of its exit. */
  nextChangeAfter(at: number): number {
    if (this.exit) return Infinity;
    const { readyAfterMs, unhealthyAfterMs, hangAfterMs, recoverAfterMs } = this.plan;
    const changes = [readyAfterMs, unhealthyAfterMs, hangAfterMs, recoverAfterMs].map(
      (ms) => this.startedAt + ms,
    );
    return Math.min(...changes.filter((change) => change > at));
  }

  /** When it next does anything of its own accord. */
  get nextActsAt(): number {
    const { now } = this.#context.clock;
    return Math.min(...this.#timers.map(({ at }) => at).filter((at) => at > now));
  }

  #after(delayMs: number, run: () => void): void {
    if (delayMs !== Infinity) this.#timers.push(this.#context.clock.after(delayMs, run));
  }

  #end(exitCode: number, endedBy: EntryOf<"exit">["endedBy"], why: string): void {
    for (const timer of this.#timers.splice(0)) timer.cancel();
    const reason = endedBy === "oom" ? "OOMKilled" : exitCode === 0 ? "Completed" : "Error";
    this.exit = { at: this.#context.clock.now, startedAt: this.startedAt, exitCode, reason };
    this.#context.record({ kind: "exit", container: this.container.name, exitCode, endedBy, why });
    this.exited.open();
  }
}
