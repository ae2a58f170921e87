import { LRUCache } from 'lru-cache';
import type { RecentClients } from './recent-clients';

/**
 * These estimate the CPU time that list and the gateway spend outside the engine, on routing, parsing, serialising and
 * compressing.
 */
const MS_PER_REQUEST = 0.1;
const MS_PER_BYTE_READ = 1 / 5000;
const MS_PER_BYTE_WRITTEN = 1 / 100_000;
/** The share of the event loop's time that one client may use while others are searching. */
const SHARE = 0.25;
/** A client waits once it is `BURST_MS` ahead of its share, and is rejected if the wait would exceed `MAX_DELAY_MS`. */
const BURST_MS = 1000;
const MAX_DELAY_MS = 150;
const MAX_CLIENTS = 50_000;

/**
 * A leaky bucket for each client, for the work that never reaches the scheduler: reading bodies, rejecting bad ones,
 * and sending cached responses. A client that has the service to itself is not charged.
 */
export class RequestPacer {
  /** When each client's bucket will be empty, on the clock of `performance.now()`. */
  private readonly emptyAt = new LRUCache<string, number>({ max: MAX_CLIENTS });

  constructor(private readonly recent: RecentClients) {}

  /**
   * Returns how many milliseconds the request must wait before its body is read, or undefined if it must be rejected.
   */
  admit(client: string, bodyBytes: number): number | undefined {
    if (!this.recent.hasOthersThan(client)) return 0;
    const delayMs = Math.max(0, (this.emptyAt.get(client) ?? 0) - performance.now() - BURST_MS);
    if (delayMs > MAX_DELAY_MS) return undefined;
    this.charge(client, MS_PER_REQUEST + bodyBytes * MS_PER_BYTE_READ);
    return delayMs;
  }

  chargeResponse(client: string, bytes: number): void {
    if (this.recent.hasOthersThan(client)) this.charge(client, bytes * MS_PER_BYTE_WRITTEN);
  }

  private charge(client: string, milliseconds: number): void {
    const from = Math.max(this.emptyAt.get(client) ?? 0, performance.now());
    this.emptyAt.set(client, from + milliseconds / SHARE);
  }
}
