import { MAX_BATCH_SKUS, type CatalogueChanged, type ChangedGoods, type Lane } from '@huojia/contracts';
import { CATALOGUE_EXCHANGE, Publisher, QUEUES } from '@huojia/platform/messaging';
import { Database, type Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { currentRequestId } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { eventsFor } from '../outbox/to-events';
import type { Dirty } from './dirty';
import { nextPageOf, parentSweeps, type Scope, type Sweep } from './sweeps';

const POLL_MS = 250;
/** A transaction that touches more than this is bulk work. */
export const MAX_EDIT_IDS = 200;
const MAX_EDITS_PER_SECOND = 1000;
const SWEEPS_PER_INSERT = 100;
const QUICK_SWEEPS = 3;

/**
 * Tells list and item of changes that were made behind the API's back. Wide ones, such as a brand's, are stored as
 * sweeps and sent a page at a time on the bulk lane, so that no single edit waits behind them.
 */
@Injectable()
export class Announcer {
  private edited = { second: 0, skus: 0 };
  private pagesDroppedUpTo = 0;
  private readonly sweeping = this.workers.register('Sweeping wide changes', POLL_MS, () => this.sweepPage());

  constructor(
    private readonly database: Database,
    private readonly publisher: Publisher,
    private readonly workers: WorkerRegistry,
  ) {}

  /** Resolves once the broker or the database holds it all. The changes must already be visible. */
  async announce(dirty: Dirty, lane: Lane = dirty.size > MAX_EDIT_IDS ? 'bulk' : 'edit'): Promise<void> {
    // Whatever needs the broker comes first, so that retries during its outage store nothing twice.
    if (dirty.everything) await this.publish('bulk', [{ skuIds: [], siblingIds: [], everything: true }]);
    const skuIds = dirty.ids('sku');
    if (lane === 'bulk' || !this.editLaneHasRoom(skuIds.length)) return this.defer(dirty);
    await this.publish('edit', await eventsFor(this.database, skuIds, dirty.ids('spu')));
    await this.store(this.database, await parentSweeps(this.database, dirty), 0);
  }

  /** Needs no broker. */
  async defer(dirty: Dirty, delaySeconds = 0, sql: Sql = this.database): Promise<void> {
    const [skuPages, spuPages] = [dirty.ids('sku'), dirty.ids('spu')].map((ids) =>
      chunk(ids, MAX_BATCH_SKUS),
    );
    const goods = Array.from(
      { length: Math.max(skuPages?.length ?? 0, spuPages?.length ?? 0) },
      (_, page) => ({
        scope: 'goods' as const,
        subject: { skuIds: skuPages?.[page] ?? [], spuIds: spuPages?.[page] ?? [] } satisfies ChangedGoods,
      }),
    );
    await this.store(sql, [...goods, ...(await parentSweeps(sql, dirty))], delaySeconds);
  }

  /** A flood of small changes is bulk work too, and must not hold up the saves that share the edit lane. */
  private editLaneHasRoom(skus: number): boolean {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.edited.second) this.edited = { second, skus: 0 };
    this.edited.skus += skus;
    return this.edited.skus <= MAX_EDITS_PER_SECOND;
  }

  private async store(
    sql: Sql,
    sweeps: readonly { scope: Scope; subject: unknown }[],
    delaySeconds: number,
  ): Promise<void> {
    for (const some of chunk(sweeps, SWEEPS_PER_INSERT)) {
      const rows = some.map(({ scope, subject }) => ({
        scope,
        subject: JSON.stringify(subject),
        delay: delaySeconds,
      }));
      await sql.insertRows('sweep', rows);
      this.sweeping.wake();
    }
  }

  private sweepPage(): Promise<boolean> {
    return this.database.transaction(async (sql) => {
      const sweep = await sql.first<Sweep>(
        `SELECT id, scope, subject, after_id AS afterId FROM sweep
         WHERE create_time <= NOW(6) - INTERVAL delay SECOND ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED`,
      );
      if (!sweep) return false;
      const { events, afterId } = await nextPageOf(sql, sweep);
      await this.dropPagesIfLong(sql, afterId !== undefined);
      await this.publish('bulk', events);
      if (afterId === undefined) await sql.execute('DELETE FROM sweep WHERE id = ?', [sweep.id]);
      else await sql.execute('UPDATE sweep SET after_id = ? WHERE id = ?', [afterId, sweep.id]);
      return true;
    });
  }

  /** Item pages are right within a second, which a long sweep is not. */
  private async dropPagesIfLong(sql: Sql, hasMorePages: boolean): Promise<void> {
    const latest = await sql.rows<{ id: number }>(
      'SELECT id FROM sweep WHERE create_time <= NOW(6) - INTERVAL delay SECOND ORDER BY id DESC LIMIT ?',
      [QUICK_SWEEPS + 1],
    );
    const id = latest[0]?.id ?? 0;
    if (id <= this.pagesDroppedUpTo || (!hasMorePages && latest.length <= QUICK_SWEEPS)) return;
    const event: CatalogueChanged = { skuIds: [], siblingIds: [], everything: true };
    await this.publisher.publish('', [{ routingKey: QUEUES.itemEdits.name, payload: JSON.stringify(event) }]);
    this.pagesDroppedUpTo = id;
  }

  private async publish(lane: Lane, events: readonly CatalogueChanged[]): Promise<void> {
    if (events.length === 0) return;
    const requestId = currentRequestId() ?? null;
    await this.publisher.publish(
      CATALOGUE_EXCHANGE,
      events.map((event) => ({ routingKey: lane, payload: JSON.stringify(event), requestId })),
    );
  }
}
