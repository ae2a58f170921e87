import { MAX_BATCH_SKUS, type Lane, type SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { OutboxRelay, TableOutbox, type SendOutcome } from '@huojia/platform/outbox';
import { Injectable } from '@nestjs/common';
import { chunk, uniq } from 'es-toolkit';
import { FeedOutboxEntity } from '../changes/publishing/feed-outbox.entity';
import { FeedOutboxRepository } from '../changes/publishing/feed-outbox.repository';
import { ChangeFeedRepository } from './change-feed.repository';
import { ChangeFeedService } from './change-feed.service';
import { findDrift } from './find-drift';

const POLL_MS = 250;
/** A bulk row holds 1,000 SKUs. Taking one at a time keeps edits from waiting long for the feed's lock. */
const BATCH_SIZES: Record<Lane, number> = { edit: 100, bulk: 1 };

/** Moves changed SKUs from their outbox into the change feed. */
@Injectable()
export class ChangeFeedWorker {
  constructor(
    private readonly service: ChangeFeedService,
    private readonly feed: ChangeFeedRepository,
    private readonly outbox: FeedOutboxRepository,
    database: Database,
    workers: WorkerRegistry,
  ) {
    for (const lane of ['edit', 'bulk'] as const)
      new OutboxRelay<FeedOutboxEntity, Sql>(workers, {
        name: `Adding ${lane} changes to the change feed`,
        outbox: new TableOutbox(database, { entity: FeedOutboxEntity, where: { lane } }),
        send: (rows, sql) => this.appendRows(sql, lane, rows),
        batchSize: BATCH_SIZES[lane],
        pollMs: POLL_MS,
      });
  }

  private async appendRows(
    sql: Sql,
    lane: Lane,
    rows: readonly FeedOutboxEntity[],
  ): Promise<SendOutcome<FeedOutboxEntity>> {
    const skuIds = rows.flatMap((row) => JSON.parse(row.skuIds ?? '[]') as SkuId[]);
    const unsent: FeedOutboxEntity[] = [];
    for (const row of rows.filter((each) => each.skuIds === null)) {
      const { skuIds: drifted, afterSkuId } = findDrift(
        await this.feed.findSkusAfter(sql, row.afterSkuId, MAX_BATCH_SKUS),
        await this.feed.findEntriesAfterSku(sql, row.afterSkuId, MAX_BATCH_SKUS),
        MAX_BATCH_SKUS,
      );
      skuIds.push(...drifted);
      if (afterSkuId === undefined) continue;
      await this.outbox.saveCursor(sql, row.id, afterSkuId);
      unsent.push(row);
    }
    for (const batch of chunk(uniq(skuIds), MAX_BATCH_SKUS)) await this.service.append(sql, lane, batch);
    return { unsent, madeProgress: unsent.length > 0 };
  }
}
