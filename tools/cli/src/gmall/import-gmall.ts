import {
  retryingBriefly,
  Revisions,
  waitUntilSearchable,
  type ImportReport,
  type Shop,
} from '@huojia/catalogue-file';
import {
  GMALL_OWNERS,
  GmallPageOutcome,
  GmallRemovalOutcome,
  MAX_BATCH_SKUS,
  type GmallTable,
} from '@huojia/model';
import { chunk } from 'es-toolkit';
import { z } from 'zod';
import { CommandError } from '../command-error';
import { Cleaner } from './cleaner';
import type { GmallDatabase } from './gmall-database';
import { readPages } from './read-pages';

/** Makes the shop's imported rows equal to the database's. Safe to repeat. The counts are of SKUs. */
export async function importGmall(
  shop: Shop,
  source: GmallDatabase,
  {
    dryRun,
    onProgress,
  }: { dryRun: boolean; onProgress: (step: string, done: number, total: number) => void },
): Promise<{ report: ImportReport & { deleted: number }; isSearchable: boolean }> {
  const send = <T>(step: string, body: object, data: z.ZodType<T>): Promise<T> =>
    retryingBriefly.execute(() =>
      shop.post(`/admin/product/import/gmall/${step}`, JSON.stringify(body), data),
    );
  const idRanges = await source.idRanges();
  if (!idRanges.sku_info)
    throw new CommandError(
      'That database has no SKU. Importing it would only delete what earlier imports brought.',
    );
  await send('claim', { dryRun, idRanges }, z.null());

  const cleaner = new Cleaner();
  if (source.absent.length > 0) cleaner.warnings.add(`the database has no ${source.absent.join(', ')}`);
  const counts = { created: 0, updated: 0, unchanged: 0 };
  const saved = new Revisions();
  const gone = new Map<GmallTable, number[]>();
  for (const table of GMALL_OWNERS) {
    const goneIds = [];
    for await (const page of readPages(source, cleaner, table, (done, total) =>
      onProgress(table, done, total),
    )) {
      const outcome = await send('page', { ...page, dryRun }, GmallPageOutcome);
      goneIds.push(outcome.goneIds);
      if (table !== 'sku_info') continue;
      for (const count of ['created', 'updated', 'unchanged'] as const) counts[count] += outcome[count];
      saved.add(outcome.skus);
    }
    gone.set(table, goneIds.flat());
  }

  // Last, and children first, when nothing of gmall's refers to them any more.
  for (const [table, goneIds] of dryRun ? [] : [...gone].reverse()) {
    for (const ids of chunk(goneIds, MAX_BATCH_SKUS)) {
      const { kept, skus } = await send('remove', { table, ids }, GmallRemovalOutcome);
      saved.add(skus);
      for (const { reason } of kept) cleaner.warnings.add(`gone from gmall, but kept: ${reason}`);
    }
  }
  const isSearchable = await waitUntilSearchable(shop, saved, (done) =>
    onProgress('searchable', done, saved.length),
  );
  const deleted = gone.get('sku_info')?.length ?? 0;
  return {
    report: { ...counts, deleted, refused: cleaner.refused, warnings: cleaner.warnings.list() },
    isSearchable,
  };
}
