import type { Sql } from '@huojia/platform/mysql';
import { isEqual, uniqBy } from 'es-toolkit';
import type { Changed } from '../../outbox/catalogue-writer';
import { savePictures } from '../../spus/save-pictures';
import { given, updateEach } from '../../storage/bulk-statements';
import type { SkuState } from '../planning/sku-state';
import type { Ids } from './resolve-names';
import type { SavedSku } from './save-details';

/** What rows say of their SPUs and brands. */
export async function saveShared(
  sql: Sql,
  skus: readonly SavedSku[],
  ids: Ids,
  changed: Changed,
): Promise<void> {
  const isNews = ({ before, after, spuId }: SavedSku, field: keyof SkuState): boolean =>
    before?.spuId !== spuId || !isEqual(before[field], after[field]);

  const spus = new Map<number, Record<string, unknown>>();
  for (const sku of skus) {
    const said = {
      spu_name: isNews(sku, 'spuName') ? sku.row.spuName : undefined,
      description: isNews(sku, 'spuDescriptionHash') ? sku.row.spuDescription : undefined,
    };
    const columns = given(said);
    if (Object.keys(columns).length > 0) spus.set(sku.spuId, { ...spus.get(sku.spuId), ...columns });
  }
  await updateEach(
    sql,
    'spu_info',
    [...spus].map(([id, columns]) => ({ id, columns })),
  );

  for (const [field, table] of [
    ['spuImages', 'spu_image'],
    ['posters', 'spu_poster'],
  ] as const) {
    for (const { spuId, after } of uniqBy(
      skus.filter((sku) => sku.row[field] && isNews(sku, field)),
      (sku) => sku.spuId,
    ))
      await savePictures(
        sql,
        table,
        spuId,
        after[field].map((imgUrl) => ({ imgUrl })),
      );
  }

  const withLogos = skus.filter(({ row, after }) => row.brandLogo && after.brand);
  for (const { row, after } of uniqBy(withLogos, (sku) => sku.after.brand))
    await saveLogo(sql, ids.brand(after.brand) ?? 0, row.brandLogo ?? '', changed);
}

export async function saveLogo(sql: Sql, brandId: number, url: string, changed: Changed): Promise<void> {
  const { affectedRows } = await sql.execute(
    'UPDATE base_trademark SET logo_url = ? WHERE id = ? AND NOT logo_url <=> ?',
    [url, brandId, url],
  );
  if (affectedRows > 0) changed.parents.add('brand', brandId);
}
