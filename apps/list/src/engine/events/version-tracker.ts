/**
 * How long to wait for a missing version. By then the engine's own refresh interval has made searchable whatever an
 * instance wrote before it died.
 */
const GIVE_UP_MS = 15_000;

/**
 * Tracks whether this instance has received every write. Nothing is written without a version, and MySQL knows the last
 * version taken, so a gap shows up whatever happens to Redis or to other instances. Times are `performance.now()`.
 */
export class VersionTracker {
  /** Every version up to this one has been received, or given up on. */
  completeUpTo = 0;
  /** Every version that was taken before this time has been received, or given up on. */
  completeAsOf = -Infinity;
  /** The versions that arrived out of order, keyed by the version before each. */
  private readonly outOfOrder = new Map<number, number>();
  /** The polls of MySQL whose version has not been reached yet, oldest first. */
  private readonly pendingPolls: { polledAt: number; version: number }[] = [];

  recordReceived(previousVersion: number, version: number): void {
    this.outOfOrder.set(previousVersion, version);
    this.advance();
  }

  /** Records the last version that MySQL has issued. Returns true if it gives up on versions that are overdue. */
  recordLatest(version: number, polledAt: number): boolean {
    this.pendingPolls.push({ polledAt, version });
    this.advance();
    const overdue = this.pendingPolls.findLast((poll) => poll.polledAt < polledAt - GIVE_UP_MS);
    if (!overdue) return false;
    this.completeUpTo = Math.max(this.completeUpTo, overdue.version);
    this.advance();
    return true;
  }

  private advance(): void {
    let next = this.outOfOrder.get(this.completeUpTo);
    while (next !== undefined) {
      this.completeUpTo = next;
      next = this.outOfOrder.get(next);
    }
    for (const previous of this.outOfOrder.keys())
      if (previous < this.completeUpTo) this.outOfOrder.delete(previous);
    while (this.pendingPolls[0] && this.pendingPolls[0].version <= this.completeUpTo) {
      this.completeAsOf = this.pendingPolls[0].polledAt;
      this.pendingPolls.shift();
    }
  }
}
