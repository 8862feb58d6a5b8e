const BURST_SECONDS = 2;

/** A token bucket for each caller. Callers are the configured tokens, so the map cannot be made to grow. */
export class RateLimit {
  private readonly buckets = new Map<string, { tokens: number; at: number }>();

  constructor(readonly perSecond: number) {}

  admits(caller: string, now = performance.now()): boolean {
    const burst = this.perSecond * BURST_SECONDS;
    const bucket = this.buckets.get(caller) ?? { tokens: burst, at: now };
    this.buckets.set(caller, bucket);
    bucket.tokens = Math.min(burst, bucket.tokens + ((now - bucket.at) * this.perSecond) / 1000);
    bucket.at = now;
    if (bucket.tokens < 1) return false;
    bucket.tokens -= 1;
    return true;
  }
}
