import type { Lane } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';

/** What this copy has taken from its queues, which the broker no longer counts. */
@Injectable()
export class MessagesInHand {
  readonly handled: Record<Lane, number> = { edit: 0, bulk: 0 };
  private readonly inHand = new Set<symbol>();

  async track(lane: Lane, handling: Promise<unknown>): Promise<void> {
    const message = Symbol(lane);
    this.inHand.add(message);
    try {
      await handling;
      this.handled[lane] += 1;
    } finally {
      this.inHand.delete(message);
    }
  }

  /** Gives a way to ask how many of those in hand now are still so. */
  watch(): () => number {
    const now = [...this.inHand];
    return () => now.filter((message) => this.inHand.has(message)).length;
  }
}
