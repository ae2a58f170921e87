/** A longer gap between two beats counts as an outage. */
const OUTAGE_GAP_MS = 2000;
/** After an outage, publishers that were holding invalidations back need this long to notice that it is over. */
const RECOVERY_MS = 1500;

/** Tracks whether a channel of invalidations has passed a check recently. */
export class Heartbeat {
  private lastBeatAt?: number;
  private recoveringUntil = 0;

  constructor(private readonly timeoutMs: number) {}

  get isAlive(): boolean {
    if (this.lastBeatAt === undefined) return false;
    const now = performance.now();
    return now < this.lastBeatAt + this.timeoutMs && now >= this.recoveringUntil;
  }

  /** Records a successful check under the time at which it started, since it proves nothing about any later time. */
  record(startedAt: number): void {
    const now = performance.now();
    if (now - (this.lastBeatAt ?? now) > OUTAGE_GAP_MS) this.recoveringUntil = now + RECOVERY_MS;
    this.lastBeatAt = startedAt;
  }
}
