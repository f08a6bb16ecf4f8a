import type { Pod } from "../pod.ts";

/** Some pods by their state, kept up to date one change at a time. Each set is oldest first. */
export class PodGroup {
  readonly alive = new Set<Pod>();
  readonly active = new Set<Pod>();
  readonly ready = new Set<Pod>();
  /** Ready, but not yet seen to be available. */
  readonly #warming = new Set<Pod>();

  /** Says whether the pod has moved. */
  update(pod: Pod): boolean {
    const place = (set: Set<Pod>, belongs: boolean) =>
      set.has(pod) !== belongs && Boolean(belongs ? set.add(pod) : set.delete(pod));
    const isReadyNews = place(this.ready, pod.isReady);
    if (isReadyNews) place(this.#warming, pod.isReady);
    return [isReadyNews, place(this.active, pod.isActive), place(this.alive, pod.isAlive)].includes(
      true,
    );
  }

  countAvailable(isAvailable: (pod: Pod) => boolean): number {
    for (const pod of this.#warming) {
      if (!isAvailable(pod)) break;
      this.#warming.delete(pod);
    }
    return this.ready.size - this.#warming.size;
  }
}
