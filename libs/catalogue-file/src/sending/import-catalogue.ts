import { ImportOutcome, type RefusedRow } from '@huojia/model';
import type { Catalogue } from '../open-catalogue';
import { toBatches, type Batch } from './batches';
import { retryingBriefly, type Shop } from './shop';
import { Revisions, waitUntilSearchable } from './wait-until-searchable';

export interface ImportReport {
  created: number;
  updated: number;
  unchanged: number;
  refused: RefusedRow[];
  warnings: string[];
}

export type ImportProgress = (step: 'compared' | 'saved' | 'searchable', done: number, total: number) => void;

/** Returns when the goods are searchable, or search has stopped making progress. Safe to repeat after a failure. */
export async function importCatalogue(
  shop: Shop,
  catalogue: Catalogue,
  { dryRun = false, onProgress }: { dryRun?: boolean; onProgress?: ImportProgress } = {},
): Promise<{ report: ImportReport; isSearchable: boolean }> {
  const { entries, attributeNames, optionNames, hasCodes, rowCount, warnings } = catalogue;
  const counts = { created: 0, updated: 0, unchanged: 0 };
  const refused: RefusedRow[] = [];
  const saved = new Revisions();

  async function send(batch: Batch): Promise<void> {
    const { json } = batch;
    const outcome =
      json &&
      (await retryingBriefly.execute(() => shop.post('/admin/product/import/rows', json, ImportOutcome)));
    for (const row of batch.refused) refused.push(row);
    if (!outcome) return;
    for (const count of ['created', 'updated', 'unchanged'] as const) counts[count] += outcome[count];
    refused.push(...outcome.refused);
    saved.add(outcome.skus);
    for (const line of outcome.unpricedLines) {
      warnings.add('the price is zero, so the SKU is off sale until it has one', line);
    }
    onProgress?.(
      dryRun ? 'compared' : 'saved',
      counts.created + counts.updated + counts.unchanged + refused.length,
      rowCount,
    );
  }

  // The next batch is read while this one is saved. They go one at a time, so that SKUs keep the file's order.
  const batches = toBatches(entries, { attributeNames, optionNames, hasCodes, dryRun });
  for (let next = await batches.next(); !next.done;) {
    shop.signal?.throwIfAborted();
    [, next] = await Promise.all([send(next.value), batches.next()]);
  }

  refused.sort((one, other) => one.line - other.line);
  const isSearchable = await waitUntilSearchable(shop, saved, (done) =>
    onProgress?.('searchable', done, saved.length),
  );
  return { report: { ...counts, refused, warnings: warnings.list() }, isSearchable };
}
