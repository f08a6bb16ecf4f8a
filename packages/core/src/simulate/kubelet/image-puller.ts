import { upperCaseRepository } from "../../kubernetes/image.ts";
import { toMs } from "../../scenario/duration.ts";
import { fillIn, formatMs, quoted } from "../../text.ts";
import type { Task } from "../clock.ts";
import { LATENCIES } from "../latencies.ts";
import type { PodContext } from "../pod-context.ts";
import type { ContainerPlan, RunPlan } from "../process/container-plan.ts";
import { BackOff, DEFAULT_CURVE } from "./back-off.ts";
import { goDuration } from "./go-format.ts";
import { failedEvent, isSameFailure, reportFailure, type StartFailure } from "./start-failure.ts";

/** Models the kubelet's image manager. */
export class ImagePuller {
  readonly #context: PodContext;
  readonly #backOff: BackOff;
  readonly #failedAt = new Map<string, number>();
  readonly #pulled = new Set<string>();

  constructor(context: PodContext) {
    this.#context = context;
    this.#backOff = new BackOff(DEFAULT_CURVE);
  }

  /** The failure of a pull that is not even tried, because the last one failed too recently. */
  heldBack(
    { name, spec }: ContainerPlan,
    last: StartFailure | undefined,
  ): StartFailure | undefined {
    const failedAt = this.#failedAt.get(spec.image) ?? -Infinity;
    const wait = this.#backOff.waitFrom(spec.image, failedAt, this.#context.clock.now);
    if (!wait) return undefined;
    const failure = {
      reason: "ImagePullBackOff",
      retryAt: wait.endsAt,
      backOffSeconds: wait.delayMs / 1000,
    };
    if (isSameFailure(failure, last)) return last;
    const why = `The next pull of ${name}'s image waits at least ${formatMs(wait.delayMs)} from the failed one; the kubelet never gives up.`;
    return reportFailure(this.#context, name, failure, why, [
      {
        type: "Normal",
        reason: "BackOff",
        message: `Back-off pulling image ${quoted(spec.image)}`,
      },
      failedEvent(failure.reason),
    ]);
  }

  /** `retryAt` is for a failure that has no back-off of its own. */
  *ensureImage(
    container: ContainerPlan,
    run: RunPlan,
    retryAt: number,
  ): Task<StartFailure | undefined> {
    const { name, spec } = container;
    const image = quoted(spec.image);
    const { invalidImageMessage, presentMessage, pulledMessage } = this.#context.release.kubelet;
    const fail = (failure: StartFailure, why: string, reason: string, message: string) =>
      reportFailure(this.#context, name, failure, why, [
        { reason, message },
        failedEvent(failure.reason),
      ]);

    const repository = upperCaseRepository(spec.image);
    if (repository) {
      return fail(
        { reason: "InvalidImageName", retryAt: Infinity },
        `${name} cannot start: an image's repository name may not have capital letters.`,
        "InspectFailed",
        `Failed to apply default image tag ${image}: ${fillIn(invalidImageMessage, { image, repository: repository.slice(0, 200) })}`,
      );
    }

    const { pullTakes } = run.stated;
    const isMissing =
      run.fails === "imagePull" || (pullTakes !== undefined && !this.#pulled.has(spec.image));
    if (isMissing && spec.imagePullPolicy === "Never") {
      return fail(
        { reason: "ErrImageNeverPull", retryAt },
        `${name} cannot start: the node lacks its image, and imagePullPolicy is Never.`,
        "ErrImageNeverPull",
        `Container image ${image} is not present with pull policy of Never`,
      );
    }

    const event = (reason: string, message: string, why: string) =>
      this.#context.event({ container: name, reason, message, why });
    if (!isMissing && spec.imagePullPolicy !== "Always") {
      const why = `The node has ${name}'s image, and imagePullPolicy is ${spec.imagePullPolicy}.`;
      event("Pulled", fillIn(presentMessage, { image }), why);
      return undefined;
    }

    const cause = isMissing
      ? `The node lacks ${name}'s image`
      : `${name}'s imagePullPolicy is Always`;
    event(
      "Pulling",
      `Pulling image ${image}`,
      `${cause}; the pod's later containers wait for this pull.`,
    );
    const takesMs = isMissing ? toMs(pullTakes ?? 0) : LATENCIES.registryCheck;
    yield takesMs;

    const { now } = this.#context.clock;
    if (run.fails === "imagePull") {
      this.#failedAt.set(spec.image, now);
      this.#backOff.step(spec.image, now);
      const why = `${name} cannot start: its image cannot be pulled.`;
      const message = `Failed to pull image ${image}: <the registry's error>`;
      return fail({ reason: "ErrImagePull", retryAt: now }, why, "Failed", message);
    }
    this.#pulled.add(spec.image);
    const message = fillIn(pulledMessage, { image, time: goDuration(takesMs) });
    event("Pulled", message, `The pull of ${name}'s image took ${formatMs(takesMs)}.`);
    return undefined;
  }
}
