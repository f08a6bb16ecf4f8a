const BURST = 25;
const REFILL_MS = 300_000;

/** Models client-go's spam filter: for each pod and type, 25 events and then one every 5 minutes. */
export class EventThrottle {
  #tokens = BURST;
  #countedAt = 0;

  admits(now: number): boolean {
    this.#tokens = Math.min(BURST, this.#tokens + (now - this.#countedAt) / REFILL_MS);
    this.#countedAt = now;
    if (this.#tokens < 1) return false;
    this.#tokens--;
    return true;
  }
}
