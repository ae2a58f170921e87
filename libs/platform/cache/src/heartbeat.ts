const LONG_SILENCE_MS = 2000;
/** After an outage, those who were holding invalidations back need this long to notice that it is over. */
const SETTLING_MS = 1500;

/** Whether a channel of invalidations was seen working a moment ago. */
export class Heartbeat {
  private confirmedAt?: number;
  private notBefore = 0;

  constructor(private readonly lastsMs: number) {}

  get isAlive(): boolean {
    const now = performance.now();
    return this.confirmedAt !== undefined && now < this.confirmedAt + this.lastsMs && now >= this.notBefore;
  }

  /** @param askedAt when the check that has now succeeded began */
  record(askedAt: number): void {
    const now = performance.now();
    if (now - (this.confirmedAt ?? now) > LONG_SILENCE_MS) this.notBefore = now + SETTLING_MS;
    this.confirmedAt = askedAt;
  }
}
