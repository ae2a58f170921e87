import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { FeedOutboxRepository } from '../changes/publishing/feed-outbox.repository';
import type { Settings } from '../settings';

const POLL_MS = 1000;

/**
 * Has every SKU compared with the change feed as often as list audits the index. Capture does not always know that it
 * has missed a change, as when it polls and a transaction commits after its overlap.
 */
@Injectable()
export class FeedAuditWorker {
  private lastAuditTime = Date.now();

  constructor(
    database: Database,
    outbox: FeedOutboxRepository,
    workers: WorkerRegistry,
    @Inject(SETTINGS) { AUDIT_EVERY_MINUTES: minutes }: Settings,
  ) {
    if (minutes === 0) return;
    workers.register('Auditing the change feed', POLL_MS, async () => {
      if (Date.now() - this.lastAuditTime < minutes * 60_000) return;
      await outbox.addComparison(database);
      this.lastAuditTime = Date.now();
    });
  }
}
