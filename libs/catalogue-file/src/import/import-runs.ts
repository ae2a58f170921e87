/** An import run groups the requests of one import, so that they can be undone together. */
import { ImportRunId, LastImport, LIMITS, ShopSize, UndoOutcome, type LeftAlone } from '@huojia/contracts';
import { problem, wordFileProblem, type Audience, type WordedFileProblem } from '@huojia/messages';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { shopRetryPolicy, type ShopClient } from '../shop-client';
import { Warnings, type WarningReport } from '../warnings';
import { describeUnindexable, SkuRevisions, waitUntilSearchable } from './wait-until-searchable';

const RUNS = '/admin/product/import/runs';

/** The result of an undo. Its counts are of SKUs. */
export interface UndoReport extends WarningReport {
  removed: number;
  reverted: number;
  restored: number;
  leftAlone: (LeftAlone & { warning: WordedFileProblem })[];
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
  audience: Audience = {},
): Promise<{ report: UndoReport; isSearchable: boolean }> {
  const counts = { removed: 0, reverted: 0, restored: 0 };
  const skipped: LeftAlone[] = [];
  const warnings = new Warnings(audience);
  const saved = new SkuRevisions();
  for (let done = 1, isDone = false; !isDone; done++) {
    shop.signal?.throwIfAborted();
    const outcome = await shopRetryPolicy.execute(() => shop.post(`${RUNS}/${id}/undo`, '{}', UndoOutcome));
    for (const count of ['removed', 'reverted', 'restored'] as const) counts[count] += outcome[count];
    for (const left of outcome.leftAlone) skipped.push(left);
    saved.add(outcome.skus);
    isDone = outcome.isDone;
    onProgress?.('undone', done, Math.max(done, steps));
  }
  const leftAlone = uniqBy(skipped, (left) => [left.table, left.id, left.field].join()).map((left) => {
    const { field: column, ...row } = left;
    return { ...left, warning: wordFileProblem(problem('import.leftAlone', { ...row, column }), audience) };
  });
  const isSearchable = await waitUntilSearchable(
    shop,
    saved,
    (done) => onProgress?.('searchable', done, saved.length),
    (sku) => warnings.add(describeUnindexable(sku)),
  );
  return { report: { ...counts, leftAlone, ...warnings.report() }, isSearchable };
}
