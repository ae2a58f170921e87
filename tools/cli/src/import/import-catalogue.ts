import type { Catalogue } from '@huojia/catalogue-file';
import { ImportOutcome, type RefusedRow } from '@huojia/model';
import { CommandError } from '../command-error';
import { retryingBriefly, type Gateway } from '../gateway/gateway';
import { toBatches, type Batch } from './batches';
import { grouped, Meter } from '../meter';
import { Revisions, waitUntilSearchable } from './wait-until-searchable';

export interface ImportReport {
  created: number;
  updated: number;
  unchanged: number;
  refused: RefusedRow[];
  warnings: string[];
}

export const NOT_YET_SEARCHABLE =
  'The goods are saved, but search has taken nothing in for a minute. They will appear by themselves ' +
  'when list, RabbitMQ and the search engine are back (see `huojia status`).';

/** Returns when the goods are searchable, or search has stopped making progress. */
export async function importCatalogue(
  gateway: Gateway,
  catalogue: Catalogue,
  dryRun = false,
): Promise<{ report: ImportReport; isSearchable: boolean }> {
  const counts = { created: 0, updated: 0, unchanged: 0 };
  const refused: RefusedRow[] = [];
  const saved = new Revisions();
  const meter = new Meter(dryRun ? 'Compared' : 'Saved', catalogue.rowCount);
  const done = (): number => counts.created + counts.updated + counts.unchanged + refused.length;

  async function send(batch: Batch): Promise<void> {
    const { json } = batch;
    const outcome =
      json &&
      (await retryingBriefly.execute(() => gateway.post('/admin/product/import/rows', json, ImportOutcome)));
    for (const row of batch.refused) refused.push(row);
    if (!outcome) return;
    for (const count of ['created', 'updated', 'unchanged'] as const) counts[count] += outcome[count];
    refused.push(...outcome.refused);
    saved.add(outcome.skus);
    for (const line of outcome.unpricedLines) {
      catalogue.warnings.add('the price is zero, so the SKU is off sale until it has one', line);
    }
    meter.show(done());
  }

  try {
    // The next batch is read while this one is saved. They go one at a time, so that SKUs keep the file's order.
    const batches = toBatches(catalogue.entries, { attributeNames: catalogue.attributeNames, dryRun });
    for (let next = await batches.next(); !next.done;) {
      [, next] = await Promise.all([send(next.value), batches.next()]);
    }
  } catch (error) {
    if (!(error instanceof CommandError) || dryRun) throw error;
    throw new CommandError(
      `${error.message}\nThe import stopped after ${grouped(done())} of ${grouped(catalogue.rowCount)} rows. ` +
        'It is safe to run it again.',
    );
  } finally {
    meter.clear();
  }

  refused.sort((one, other) => one.line - other.line);
  const isSearchable = await waitUntilSearchable(gateway, saved);
  return { report: { ...counts, refused, warnings: catalogue.warnings.list() }, isSearchable };
}
