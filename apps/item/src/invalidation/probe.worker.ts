import type { CatalogueChanged } from '@huojia/contracts';
import type { InvalidatedKeys } from '@huojia/platform/cache';
import { Publisher, QUEUES } from '@huojia/platform/messaging';
import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { PageInvalidationLog } from './page-invalidation-log';
import { ProbeHeartbeat } from './probe-heartbeat';

const PROBE_INTERVAL_MS = 250;
const PROBE_LOST_AFTER_MS = 3000;
/** RabbitMQ's default exchange routes a message to the queue that its routing key names. */
const DEFAULT_EXCHANGE = '';

/**
 * Checks that catalogue changes reach this instance's cache, by sending probes along the same path: through each of
 * item's queues, to whichever instance consumes them, and back through the invalidation log. While probes do not come
 * back, the heartbeat stops, and the cache serves only pages that it has just loaded.
 */
@Injectable()
export class ProbeWorker {
  private pending?: { sentAt: number; probeIds: Set<string> };

  constructor(
    private readonly invalidations: PageInvalidationLog,
    private readonly heartbeat: ProbeHeartbeat,
    private readonly publisher: Publisher,
    workers: WorkerRegistry,
  ) {
    invalidations.subscribe((keys) => this.receiveProbes(keys));
    workers.register('Probing the change queues', PROBE_INTERVAL_MS, () => this.sendProbes());
  }

  private async sendProbes(): Promise<void> {
    if (this.pending) {
      if (performance.now() - this.pending.sentAt < PROBE_LOST_AFTER_MS) return;
      // Whatever is holding the probe back, such as a frozen instance, may be holding changes back too.
      await this.invalidations.publish('all');
    }
    const probes = [QUEUES.itemEdits, QUEUES.itemBulk].map(({ name }) => ({ queue: name, id: randomUUID() }));
    const messages = probes.map(({ queue, id }) => ({
      routingKey: queue,
      payload: JSON.stringify({ skuIds: [], siblingIds: [], probe: id } satisfies CatalogueChanged),
    }));
    this.pending = { sentAt: performance.now(), probeIds: new Set(probes.map(({ id }) => id)) };
    try {
      await this.publisher.publish(DEFAULT_EXCHANGE, messages);
    } catch (error) {
      this.pending = undefined;
      throw error;
    }
  }

  /**
   * A probe comes back as an invalidation of its id. An invalidation of 'all' may hide a probe, so the pending probes
   * are then dropped and new ones are sent.
   */
  private receiveProbes(keys: InvalidatedKeys): void {
    if (!this.pending) return;
    if (keys !== 'all') {
      for (const key of keys) this.pending.probeIds.delete(key);
      if (this.pending.probeIds.size > 0) return;
      this.heartbeat.record(this.pending.sentAt);
    }
    this.pending = undefined;
  }
}
