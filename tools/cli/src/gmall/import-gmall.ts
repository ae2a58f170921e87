import {
  describeMassChange,
  describeUnindexable,
  inRun,
  NeedsConfirmation,
  readShopSize,
  waitUntilSearchable,
  type ImportOptions,
  type ImportReport,
  type MassChange,
  type Shop,
} from '@huojia/catalogue-file';
import { GMALL_OWNERS } from '@huojia/contracts';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { CommandError } from '../command-error';
import type { GmallDatabase } from './gmall-database';
import { Mirror, send, type OnProgress } from './mirror';

/** A SKU may need its SPU back, and that its category on each of three levels. */
const MOST_PASSES = 6;

type Options = Omit<ImportOptions, 'source' | 'onProgress'> & { onProgress: OnProgress };

/**
 * Brings what has changed in the database since the last import, and keeps what was edited in the shop. Safe to
 * repeat. The counts are of SKUs.
 */
export async function importGmall(
  shop: Shop,
  source: GmallDatabase,
  { dryRun = false, overwrite, isConfirmed, onProgress }: Options,
): Promise<{ report: ImportReport & { deleted: number }; isSearchable: boolean }> {
  const idRanges = await source.idRanges();
  if (!idRanges.sku_info)
    throw new CommandError(
      'That database has no SKU. Importing it would only delete what earlier imports brought.',
    );
  await send(shop, 'claim', { dryRun: true, idRanges }, z.null());

  const size = await readShopSize(shop);
  let massChange: MassChange | undefined;
  let isAnother = false;
  if (size.fromGmall > 0) {
    const rehearsal = new Mirror(shop, source, { dryRun: true, overwrite }, onProgress);
    await rehearsal.sendPages(['sku_info']);
    massChange = isConfirmed ? undefined : rehearsal.massChangeOf(size);
    isAnother = rehearsal.hasNoneOf(size);
  }
  if (massChange && !dryRun) throw new NeedsConfirmation(massChange);

  const copy = async (runId?: number): Promise<Mirror> => {
    // Edits made here were about the other database's goods.
    const options = { dryRun, overwrite: isAnother || overwrite, runId };
    const mirror = new Mirror(shop, source, options, onProgress, isAnother);
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const { needsAnotherPass } = await mirror.sendPages(GMALL_OWNERS);
      if (!needsAnotherPass) break;
    }
    await mirror.removeGone();
    return mirror;
  };
  if (!dryRun) await send(shop, 'claim', { dryRun, idRanges }, z.null());
  const mirror = await (dryRun ? copy() : inRun(shop, source.name, copy));

  const { counts, saved } = mirror;
  const { refused, warnings } = mirror.cleaner;
  const conflicts = uniqBy(mirror.conflicts, (conflict) => JSON.stringify(conflict));
  for (const { table, line } of uniqBy(conflicts, (conflict) => [conflict.table, conflict.line].join()))
    warnings.add(`${table}: a conflict with an edit made here, which is kept`, line);
  if (massChange) warnings.add(`${describeMassChange(massChange)}, so it has to be confirmed`);
  const isSearchable = await waitUntilSearchable(
    shop,
    saved,
    (done) => onProgress('searchable', done, saved.length),
    (sku) => warnings.add(describeUnindexable(sku)),
  );
  return {
    report: { ...counts, refused, warnings: warnings.list(), conflicts, ...(massChange && { massChange }) },
    isSearchable,
  };
}
