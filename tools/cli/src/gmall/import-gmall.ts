import {
  ConfirmationRequiredError,
  describeUnindexable,
  getShopSize,
  waitUntilSearchable,
  withImportRun,
  type ImportOptions,
  type ImportReport,
  type MassChange,
  type ShopClient,
} from '@huojia/catalogue-file';
import { GMALL_OWNERS } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';

import { ProblemError } from '../terminal/problem-error';
import type { GmallDatabase } from './gmall-database';
import { GmallUploader, postImportStep, type OnProgress } from './gmall-uploader';
import type { PictureUrls } from './picture-urls';

/** A deleted SKU may need its SPU and three levels of category restored first, which takes one pass each. */
const MAX_PASSES = 6;

type Options = Omit<ImportOptions, 'source' | 'onProgress'> & {
  onProgress: OnProgress;
  pictures: PictureUrls;
};

/**
 * Imports what has changed in the gmall database since the last import, and keeps edits made in the shop. It is
 * idempotent. The report's counts are of SKUs.
 */
export async function importGmall(
  shop: ShopClient,
  source: GmallDatabase,
  { dryRun = false, overwrite, isConfirmed, onProgress, pictures }: Options,
): Promise<{ report: ImportReport & { deleted: number }; isSearchable: boolean }> {
  const idRanges = await source.idRanges();
  if (!idRanges.sku_info) throw new ProblemError(problem('gmall.noSkus', {}));
  // A claim reserves gmall's id ranges in the shop. This dry run only checks that they can be reserved.
  await postImportStep(shop, 'claim', { dryRun: true, idRanges }, z.null());

  const size = await getShopSize(shop);
  let massChange: MassChange | undefined;
  let isAnotherDatabase = false;
  if (size.fromGmall > 0) {
    const dryRunUploader = new GmallUploader(shop, source, pictures, { dryRun: true, overwrite }, onProgress);
    await dryRunUploader.sendPages(['sku_info']);
    massChange = isConfirmed ? undefined : dryRunUploader.findMassChange(size);
    isAnotherDatabase = dryRunUploader.looksLikeAnotherDatabase(size);
  }
  if (massChange && !dryRun) throw new ConfirmationRequiredError(massChange);

  const upload = async (runId?: number): Promise<GmallUploader> => {
    // If this is a different database, the shop's edits concerned other goods, so they are overwritten.
    const options = { dryRun, overwrite: isAnotherDatabase || overwrite, runId };
    const uploader = new GmallUploader(shop, source, pictures, options, onProgress, isAnotherDatabase);
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const { needsAnotherPass } = await uploader.sendPages(GMALL_OWNERS);
      if (!needsAnotherPass) break;
    }
    await uploader.deleteRemovedRows();
    return uploader;
  };
  if (!dryRun) await postImportStep(shop, 'claim', { dryRun, idRanges }, z.null());
  const uploader = await (dryRun ? upload() : withImportRun(shop, source.name, upload));

  const { counts, saved } = uploader;
  const { refused, warnings } = uploader.validator;
  const conflicts = uniqBy(uploader.conflicts, (conflict) => JSON.stringify(conflict));
  for (const { table = '', line } of uniqBy(conflicts, (conflict) => [conflict.table, conflict.line].join()))
    warnings.add(problem('gmall.conflict', { table }), line);
  if (massChange) warnings.add(problem('import.massChange', massChange));
  const isSearchable = await waitUntilSearchable(
    shop,
    saved,
    (done) => onProgress('searchable', done, saved.length),
    (sku) => warnings.add(describeUnindexable(sku)),
  );
  const changes = uploader.changes.toChanges();
  return {
    report: {
      ...counts,
      refused,
      ...warnings.report(),
      conflicts,
      ...(changes.totals.length > 0 && { changes }),
      ...(massChange && { massChange }),
    },
    isSearchable,
  };
}
