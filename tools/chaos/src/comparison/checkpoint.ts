import type { ShopApi } from '@huojia/testkit/scratch-shop';
import { range } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RawSql } from '../edits/raw-sql';
import { comparePages } from './compare-pages';
import { compareSearch } from './compare-search';
import { readGoods, type StoredSku } from './stored-goods';

/**
 * How long differences may take to disappear. It allows for messages that a consumer is still handling, which the
 * broker does not count. Waiting cannot hide a lost change, because the shop's self-repair is turned off.
 */
const SETTLE_TIMEOUT_MS = 20_000;
const PAUSE_MS = 500;

/** Compares MySQL with search and with every item page, and returns the differences that persist. */
export async function compareOnceSettled(
  sql: RawSql,
  api: ShopApi,
  signal: AbortSignal,
): Promise<{ goods: StoredSku[]; differences: string[] }> {
  // Every id ever assigned is checked, so that the pages of deleted SKUs are included.
  const [counter] = await sql.rows<{ next: number }>(
    `SELECT auto_increment AS next FROM information_schema.tables
     WHERE table_schema = DATABASE() AND table_name = 'sku_info'`,
  );
  let goods = await readGoods(sql);
  // MySQL 8 caches that counter, so the highest stored id is considered too.
  let suspects = range(
    1,
    goods.reduce((next, { id }) => Math.max(next, id + 1), counter?.next ?? 1),
  );
  let deadline: number | undefined;
  for (;;) {
    const pages = await comparePages(api, goods, suspects, signal);
    const differences = [...(await compareSearch(api, goods)), ...[...pages.values()].flat()];
    deadline ??= performance.now() + SETTLE_TIMEOUT_MS;
    if (differences.length === 0 || performance.now() > deadline) return { goods, differences };
    await sleep(PAUSE_MS, undefined, { signal });
    suspects = [...pages.keys()];
    goods = await readGoods(sql);
  }
}
