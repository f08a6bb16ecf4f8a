import { nextTick, type Task, type Timer } from "../clock.ts";
import { LATENCIES } from "../latencies.ts";
import type { PodContext } from "../pod-context.ts";
import type { ContainerPlan, RunPlan } from "../process/container-plan.ts";
import { type Exit, Process } from "../process/process.ts";

/** A container's newest run, as it was when the runtime was last asked. */
export interface SeenContainer {
  process: Process;
  exit: Exit | undefined;
  previousExit: Exit | undefined;
}

export interface RuntimeSnapshot {
  sandbox: "none" | "ready" | "stopped";
  containers: ReadonlyMap<string, SeenContainer>;
}

interface RuntimeListener {
  /** A process has started or ended. */
  onChange(container: string): void;
  /** The kubelet has noticed. */
  onRelist(): void;
}

/**
 * The container runtime, and the kubelet's cache of it, which a relist refreshes once a second
 * (the PLEG). Only the relists that will find a change are run.
 */
export class Runtime {
  cache: RuntimeSnapshot = { sandbox: "none", containers: new Map() };

  readonly #context: PodContext;
  readonly #listener: RuntimeListener;
  readonly #containers = new Map<string, Omit<SeenContainer, "exit">>();
  #sandbox: RuntimeSnapshot["sandbox"] = "none";
  #relist: Timer | undefined;

  constructor(context: PodContext, listener: RuntimeListener) {
    this.#context = context;
    this.#listener = listener;
  }

  get sandbox(): RuntimeSnapshot["sandbox"] {
    return this.#sandbox;
  }

  readonly processOf = (container: string): Process | undefined =>
    this.#containers.get(container)?.process;

  /** The truth of this instant, past the cache. */
  inspect(): RuntimeSnapshot {
    const containers = new Map<string, SeenContainer>();
    for (const [name, run] of this.#containers) containers.set(name, see(run));
    return { sandbox: this.#sandbox, containers };
  }

  inspectContainer(name: string): SeenContainer | undefined {
    const run = this.#containers.get(name);
    return run && see(run);
  }

  *startSandbox(): Task {
    yield LATENCIES.sandboxStart;
    this.#sandbox = "ready";
    this.#scheduleRelist();
  }

  *stopSandbox(): Task {
    if (this.#sandbox !== "ready") return;
    yield LATENCIES.sandboxStop;
    this.#sandbox = "stopped";
    this.#scheduleRelist();
  }

  createContainer(container: ContainerPlan, plan: RunPlan): Process {
    const previous = this.processOf(container.name);
    const process = new Process(this.#context, container, plan, (previous?.restartCount ?? -1) + 1);
    this.#containers.set(container.name, { process, previousExit: previous?.exit });
    const changed = () => {
      this.#scheduleRelist();
      this.#listener.onChange(container.name);
    };
    changed();
    process.exited.whenOpen(changed);
    return process;
  }

  /** A sync may not see a cache older than the sync before it, so at most one runs per relist. */
  *waitForCacheNewerThan(at: number): Task {
    const waitMs = relistAfter(at) - this.#context.clock.now;
    if (waitMs < 0) return;
    yield waitMs;
    // Let a relist that is due in this same instant go first.
    yield 0;
  }

  #scheduleRelist(): void {
    const { clock } = this.#context;
    this.#relist ??= clock.at(relistAfter(clock.now), () => {
      this.#relist = undefined;
      this.cache = this.inspect();
      this.#listener.onRelist();
    });
  }
}

const see = (run: Omit<SeenContainer, "exit">): SeenContainer => ({
  ...run,
  exit: run.process.exit,
});

const relistAfter = (at: number) => nextTick(LATENCIES.relistPhase, LATENCIES.relistPeriod, at + 1);
