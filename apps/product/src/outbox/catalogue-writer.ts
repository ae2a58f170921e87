import { Rejection, type Lane, type SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { currentRequestId } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { Announcer } from '../capture/announcer';
import { Dirty } from '../capture/dirty';
import { TreeCache } from '../categories/tree-cache';
import { OutboxRelay } from './outbox-relay';
import { eventsFor } from './to-events';

export interface Changed {
  skuIds: Set<SkuId>;
  /**
   * The SPUs of those SKUs, old and new. Lock their rows for any change that a sibling's page shows, which a price or a
   * stock is not. Otherwise a sibling that is being created meanwhile is missed.
   */
  spuIds: Set<number>;
  /** Brands, categories, attributes and values, whose SKUs are told a page at a time. */
  parents: Dirty;
}

/** The only way to change the catalogue: a change and its event commit together, or neither does. */
@Injectable()
export class CatalogueWriter {
  constructor(
    private readonly database: Database,
    private readonly relay: OutboxRelay,
    private readonly announcer: Announcer,
    private readonly tree: TreeCache,
  ) {}

  async write<T>(lane: Lane, work: (sql: Sql, changed: Changed) => Promise<T>): Promise<T> {
    const committed = await this.database.transaction(async (sql) => {
      const changed: Changed = { skuIds: new Set(), spuIds: new Set(), parents: new Dirty() };
      const outcome = await work(sql, changed);
      if (outcome instanceof Rejection) return outcome;
      await recordEvents(sql, lane, changed);
      await this.announcer.defer(changed.parents, 0, sql);
      return outcome;
    });
    this.relay.wake(lane);
    // An import may have made a category, and whoever saved one expects to see it at once.
    await this.tree.invalidate('all');
    return committed;
  }
}

/** Held until commit by whoever looks a code or a name up in order to create it. */
export async function lockKeys(sql: Sql): Promise<void> {
  await sql.rows("SELECT id FROM write_lock WHERE name = 'keys' FOR UPDATE");
}

async function recordEvents(sql: Sql, lane: Lane, { skuIds, spuIds }: Changed): Promise<void> {
  await sql.insertRows(
    'outbox',
    (await eventsFor(sql, [...skuIds], [...spuIds])).map((event) => ({
      lane,
      payload: JSON.stringify(event),
      request_id: currentRequestId() ?? null,
    })),
  );
}
