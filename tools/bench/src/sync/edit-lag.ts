import type { SearchResult } from '@huojia/contracts';
import type { SeededRandom } from '@huojia/platform/runtime';
import { progress, type ScratchShop, type ShopApi } from '@huojia/testkit/scratch-shop';
import { createPool } from 'mysql2/promise';
import { setTimeout as sleep } from 'node:timers/promises';

export const EDITS_A_SECOND = 200;
const WARM_UP_SECONDS = 5;
const MEASURED_SECONDS = 30;
const PROBE_PAUSE_MS = 50;
const PAGE_SIZE = 100;
/** The delay is long, so that retries add little load to a shop that is already behind. */
const RETRY_MS = 5000;
const TIMEOUT_MS = 60_000;
/** This is above every price in the catalogue. Edit n sets its SKU to this price plus n. */
const FIRST_PRICE = 1_000_000;

interface Edit {
  skuId: number;
  price: number;
  bySql: boolean;
  /** The schedule is fixed in advance, so a late send or a slow commit counts as lag (no coordinated omission). */
  dueAt: number;
  seenAt?: number;
}

/** Returns each edit's lag: the milliseconds from when it was due to the first public search that showed it. */
export async function measureEditLag(
  shop: ScratchShop,
  api: ShopApi,
  random: SeededRandom,
): Promise<{ bySql: number[]; byApi: number[] }> {
  const pool = createPool(shop.setting('PRODUCT_MYSQL_URL'));
  try {
    const skus = (await pool.query('SELECT id FROM sku_info ORDER BY id'))[0] as { id: number }[];
    // No SKU is edited twice, since a second edit could hide the first. A small catalogue therefore gets a shorter run.
    const seconds = WARM_UP_SECONDS + MEASURED_SECONDS;
    const chosen = random.sample(skus, seconds * EDITS_A_SECOND);
    const start = performance.now() + 100;
    const edits = chosen.map(({ id }, n): Edit => ({
      skuId: id,
      price: FIRST_PRICE + n,
      bySql: n % 2 === 0,
      dueAt: start + (n * 1000) / EDITS_A_SECOND,
    }));

    const send = async ({ skuId, price, bySql }: Edit): Promise<unknown> =>
      bySql
        ? pool.query('UPDATE sku_info SET price = ? WHERE id = ?', [price, skuId])
        : api.requestData('/admin/product/updateSkuInfo', { id: skuId, price });
    const ended = new AbortController();
    const signal = AbortSignal.any([shop.signal, ended.signal]);
    await Promise.all([sendOnTime(edits, send, signal), probe(edits, api, signal)]).finally(() =>
      ended.abort(),
    );

    const measured = edits.slice(Math.floor((edits.length * WARM_UP_SECONDS) / seconds));
    const lags = (bySql: boolean): number[] =>
      measured.filter((edit) => edit.bySql === bySql).map(({ dueAt, seenAt = Infinity }) => seenAt - dueAt);
    return { bySql: lags(true), byApi: lags(false) };
  } finally {
    await pool.end();
  }
}

/** Sends the edits in an open loop, so none waits for another. A failed edit is retried, and its lag keeps growing. */
async function sendOnTime(
  edits: readonly Edit[],
  send: (edit: Edit) => Promise<unknown>,
  signal: AbortSignal,
): Promise<void> {
  const failures: unknown[] = [];
  const sendWithRetries = async (edit: Edit): Promise<void> => {
    while (!signal.aborted && edit.seenAt === undefined) {
      try {
        await send(edit);
        return;
      } catch (error) {
        failures.push(error);
        await sleep(RETRY_MS);
      }
    }
  };
  const sending: Promise<void>[] = [];
  for (const edit of edits) {
    const early = edit.dueAt - performance.now();
    if (early > 0) await sleep(early, undefined, { signal });
    sending.push(sendWithRetries(edit));
  }
  await Promise.all(sending);
  if (failures.length > 0) progress(`${failures.length} tries failed. The first: ${String(failures[0])}`);
}

/** Searches upwards from the price of the oldest edit not yet seen, so that a slow one is never left behind. */
async function probe(edits: readonly Edit[], api: ShopApi, signal: AbortSignal): Promise<void> {
  const unseenAbove = (minPrice: number): Edit | undefined =>
    edits.find(({ price, seenAt }) => seenAt === undefined && price > minPrice);

  for (let oldest = unseenAbove(0); oldest; oldest = unseenAbove(0)) {
    if (performance.now() - oldest.dueAt > TIMEOUT_MS)
      throw new Error(`An edit of SKU ${oldest.skuId} was not searchable after ${TIMEOUT_MS / 1000} s.`);
    for (let from: Edit | undefined = oldest; from;) {
      const param: object = { priceMin: from.price, order: '2:asc', pageSize: PAGE_SIZE };
      const { code, data } = await api.request<SearchResult>('/api/list', param);
      const hits = code === 200 ? data.goodsList : [];
      for (const { id, price } of hits) {
        const edit = edits[price - FIRST_PRICE];
        if (edit?.skuId === id) edit.seenAt ??= performance.now();
      }
      const endOfFullPage = hits[PAGE_SIZE - 1];
      from = endOfFullPage && unseenAbove(endOfFullPage.price);
    }
    await sleep(PROBE_PAUSE_MS, undefined, { signal });
  }
}
