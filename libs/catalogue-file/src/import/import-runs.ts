/** An import run groups the requests of one import, so that they can be undone together. */
import { ImportRunId, LastImport, LIMITS, ShopSize, UndoOutcome, type LeftAlone } from '@huojia/contracts';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { shopRetryPolicy, type ShopClient } from '../shop-client';
import { describeUnindexable, SkuRevisions, waitUntilSearchable } from './wait-until-searchable';

const RUNS = '/admin/product/import/runs';

/** The result of an undo. Its counts are of SKUs. */
export interface UndoReport {
  removed: number;
  reverted: number;
  restored: number;
  leftAlone: LeftAlone[];
  warnings: string[];
}

/**
 * Opens a run, does the work in it, and marks it as finished.
 * @param source the name of the file or database
 */
export async function withImportRun<T>(
  shop: ShopClient,
  source: string,
  work: (runId: number) => Promise<T>,
): Promise<T> {
  const json = JSON.stringify({ source: source.slice(0, LIMITS.title) });
  const { id } = await shopRetryPolicy.execute(() => shop.post(RUNS, json, ImportRunId));
  const outcome = await work(id);
  await shopRetryPolicy.execute(() => shop.post(`${RUNS}/${id}/finish`, '{}', z.null()));
  return outcome;
}

export const getShopSize = (shop: ShopClient): Promise<ShopSize> =>
  shopRetryPolicy.execute(() => shop.get('/admin/product/import/shopSize', ShopSize));

export const getLastImport = (shop: ShopClient): Promise<LastImport | null> =>
  shopRetryPolicy.execute(() => shop.get(`${RUNS}/last`, LastImport.nullable()));

/** Undoes a run step by step, and waits until search shows the result. After a failure, calling it again resumes. */
export async function undoImport(
  shop: ShopClient,
  { id, steps }: Pick<LastImport, 'id' | 'steps'>,
  onProgress?: (step: 'undone' | 'searchable', done: number, total: number) => void,
): Promise<{ report: UndoReport; isSearchable: boolean }> {
  const report: UndoReport = { removed: 0, reverted: 0, restored: 0, leftAlone: [], warnings: [] };
  const saved = new SkuRevisions();
  for (let done = 1, isDone = false; !isDone; done++) {
    shop.signal?.throwIfAborted();
    const outcome = await shopRetryPolicy.execute(() => shop.post(`${RUNS}/${id}/undo`, '{}', UndoOutcome));
    for (const count of ['removed', 'reverted', 'restored'] as const) report[count] += outcome[count];
    for (const left of outcome.leftAlone) report.leftAlone.push(left);
    saved.add(outcome.skus);
    isDone = outcome.isDone;
    onProgress?.('undone', done, Math.max(done, steps));
  }
  report.leftAlone = uniqBy(report.leftAlone, (left) => [left.table, left.id, left.field].join());
  const isSearchable = await waitUntilSearchable(
    shop,
    saved,
    (done) => onProgress?.('searchable', done, saved.length),
    (sku) => report.warnings.push(describeUnindexable(sku)),
  );
  return { report, isSearchable };
}
