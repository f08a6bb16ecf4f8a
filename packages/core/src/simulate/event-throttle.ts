import type { Release } from "../kubernetes/versions/release.ts";

const BURST = 25;
const REFILL_MS = 300_000;

type EventType = "Normal" | "Warning";

/** Models client-go's spam filter for one pod: 25 events, and then one every 5 minutes. */
export class EventThrottle {
  readonly #isByType: boolean;
  readonly #buckets = new Map<string, { tokens: number; countedAt: number }>();

  constructor(release: Release) {
    this.#isByType = release.kubelet.throttlesByType;
  }

  /** Names the events that share an allowance with this type. */
  allowanceOf(type: EventType): string {
    return this.#isByType ? `${type} events` : "events";
  }

  admits(type: EventType, now: number): boolean {
    const allowance = this.allowanceOf(type);
    const last = this.#buckets.get(allowance) ?? { tokens: BURST, countedAt: now };
    const tokens = Math.min(BURST, last.tokens + (now - last.countedAt) / REFILL_MS);
    this.#buckets.set(allowance, { tokens: tokens < 1 ? tokens : tokens - 1, countedAt: now });
    return tokens >= 1;
  }
}
