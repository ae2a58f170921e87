import type { CatalogueChanged } from '@huojia/contracts';
import { Heartbeat, type InvalidatedKeys } from '@huojia/platform/cache';
import { Publisher, QUEUES } from '@huojia/platform/messaging';
import { WorkerRegistry } from '@huojia/platform/nest';
import { InvalidationLog, RedisConnection } from '@huojia/platform/redis';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { randomUUID } from 'node:crypto';

const ROUND_MS = 250;
const TRUST_MS = 900;
const LOST_MS = 3000;

/**
 * Sends probes along the way that changes take: through both queues, whichever copy consumes them, and the log. While
 * they do not come back, changes are being saved that no cache is told of.
 */
@Injectable()
export class BrokerWatch implements OnApplicationBootstrap {
  readonly invalidations: InvalidationLog;
  private readonly trust = new Heartbeat(TRUST_MS);
  private underWay?: { sentAt: number; probes: Set<string> };

  constructor(
    redis: RedisConnection,
    private readonly publisher: Publisher,
    private readonly workers: WorkerRegistry,
  ) {
    this.invalidations = new InvalidationLog(redis, workers, 'item', {
      mode: 'polling',
      isReceivingChanges: () => this.trust.isAlive,
    });
  }

  onApplicationBootstrap(): void {
    this.invalidations.subscribe((keys) => this.hear(keys));
    this.workers.register('Watching for changes', ROUND_MS, () => this.probe());
  }

  private async probe(): Promise<false> {
    if (this.underWay) {
      if (performance.now() - this.underWay.sentAt < LOST_MS) return false;
      // Whoever holds the probe, a frozen copy for one, may hold changes too.
      await this.invalidations.publish('all');
    }
    const sent = [QUEUES.itemEdits, QUEUES.itemBulk].map(({ name }) => ({ name, probe: randomUUID() }));
    this.underWay = { sentAt: performance.now(), probes: new Set(sent.map(({ probe }) => probe)) };
    const messages = sent.map(({ name, probe }) => ({
      routingKey: name,
      payload: JSON.stringify({ skuIds: [], siblingIds: [], probe } satisfies CatalogueChanged),
    }));
    await this.publisher.publish('', messages).catch((error: unknown) => {
      this.underWay = undefined;
      throw error;
    });
    return false;
  }

  private hear(keys: InvalidatedKeys): void {
    if (!this.underWay) return;
    if (keys !== 'all') {
      for (const key of keys) this.underWay.probes.delete(key);
      if (this.underWay.probes.size > 0) return;
      this.trust.record(this.underWay.sentAt);
    }
    this.underWay = undefined;
  }
}
