/** A shopper reads between searches, and is likely to search again within this time. */
const ACTIVE_MS = 120_000;

/** Tracks whether other clients have searched lately. The last two distinct clients are enough to know that. */
export class RecentClients {
  private latest = { client: '', seenAt: -Infinity };
  private previousSeenAt = -Infinity;

  record(client: string): void {
    if (client !== this.latest.client) this.previousSeenAt = this.latest.seenAt;
    this.latest = { client, seenAt: performance.now() };
  }

  hasOthersThan(client: string, withinMs: number = ACTIVE_MS): boolean {
    const seenAt = client === this.latest.client ? this.previousSeenAt : this.latest.seenAt;
    return performance.now() - seenAt < withinMs;
  }
}
