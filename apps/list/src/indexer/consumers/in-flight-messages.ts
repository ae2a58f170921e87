import type { Lane } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';

/** Tracks the messages that this instance is handling, which the broker's queue depths no longer count. */
@Injectable()
export class InFlightMessages {
  readonly handled: Record<Lane, number> = { edit: 0, bulk: 0 };
  private readonly inFlight = new Set<symbol>();

  async track(lane: Lane, handling: Promise<unknown>): Promise<void> {
    const message = Symbol(lane);
    this.inFlight.add(message);
    try {
      await handling;
      this.handled[lane] += 1;
    } finally {
      this.inFlight.delete(message);
    }
  }

  /** Returns a function that counts how many of the messages that are in flight now are still unfinished. */
  watch(): () => number {
    const current = [...this.inFlight];
    return () => current.filter((message) => this.inFlight.has(message)).length;
  }
}
