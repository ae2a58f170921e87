/** The child rows of imported SKUs. */
import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { groupBy, isEqual } from 'es-toolkit';
import { arrangeGallery, type Picture } from '../../skus/arrange-gallery';
import { deleteAmong } from '../../storage/bulk-statements';
import { holds, type BatchRow, type SkuState, type StoredSku } from '../planning/sku-state';
import { resolveValues, type Ids } from './resolve-names';

export interface SavedSku {
  id: SkuId;
  spuId: number;
  /** Absent for a new SKU. */
  before?: StoredSku;
  after: SkuState;
  row: BatchRow;
}

export async function saveAttributes(sql: Sql, skus: readonly SavedSku[], ids: Ids): Promise<void> {
  const dropped: number[] = [];
  const added = skus.flatMap(({ id, before, after }) => {
    const stored = before?.attrs ?? [];
    // Staff can give a SKU two attributes of one name. A file's column speaks for both.
    const kept = stored.filter(
      (held) =>
        after.attrs.includes(held) ||
        (holds(after.attrs, held) && stored.findLast(({ name }) => name === held.name) === held),
    );
    dropped.push(...stored.filter((held) => !kept.includes(held)).map(({ linkId }) => linkId));
    const categoryIds = ids.categories(after.category);
    return after.attrs
      .filter((attribute) => !holds(kept, attribute))
      .map(({ name, value }) => ({ skuId: id, name, value, categoryIds }));
  });
  await deleteAmong(sql, 'sku_attr_value', 'id', dropped);
  const idsOf = await resolveValues(sql, added);
  await sql.insertRows(
    'sku_attr_value',
    added.map((value) => ({ sku_id: value.skuId, ...idsOf(value) })),
  );
}

/** A picture alone replaces the default one, and others that staff added stay. An empty cell means none at all. */
export async function savePictures(sql: Sql, skus: readonly SavedSku[]): Promise<void> {
  const changed = skus.filter(
    ({ before, after }) =>
      after.image !== (before?.image ?? null) || !isEqual(after.images, before?.images ?? []),
  );
  const storedIds = changed.flatMap(({ before }) => before?.id ?? []);
  const stored = await sql.rowsIn<Picture & { skuId: SkuId }>(
    `SELECT sku_id AS skuId, img_name AS imgName, img_url AS imgUrl, spu_img_id AS spuImgId
     FROM sku_image WHERE sku_id IN (?) ORDER BY id`,
    storedIds,
  );
  const picturesOf = groupBy(stored, ({ skuId }) => skuId);
  const rows = changed.flatMap(({ id, before, after, row }) => {
    const held = picturesOf[id] ?? [];
    const pictures = row.images
      ? after.images.map(
          (url) =>
            held.find(({ imgUrl }) => imgUrl === url) ?? { imgName: null, imgUrl: url, spuImgId: null },
        )
      : arrangeGallery(
          { defaultUrl: before?.image ?? null, pictures: held },
          { skuDefaultImg: after.image, skuImageList: after.image === null ? [] : undefined },
        ).pictures;
    return pictures.map(({ imgName, imgUrl, spuImgId }) => ({
      sku_id: id,
      img_name: imgName,
      img_url: imgUrl,
      spu_img_id: spuImgId,
      is_default: imgUrl === after.image,
    }));
  });
  await deleteAmong(sql, 'sku_image', 'sku_id', storedIds);
  await sql.insertRows('sku_image', rows);
}
