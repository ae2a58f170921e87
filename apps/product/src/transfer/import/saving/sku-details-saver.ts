import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy, isEqual, partition } from 'es-toolkit';
import { arrangeGallery, type Picture } from '../../../catalogue/skus/arrange-gallery';
import { SkuDetailsRepository } from '../../../catalogue/skus/sku-details.repository';
import { RowsRepository } from '../../../database/rows.repository';
import type { PlannedSku } from '../planning/plan-skus';
import { hasAttribute, type StoredSku } from '../planning/sku-state';
import { NameResolver, type ResolvedNames } from './name-resolver';

/** A SKU whose own row the batch has just written. */
export interface WrittenSku extends PlannedSku {
  id: SkuId;
  spuId: number;
  /** Absent for a new SKU. */
  before?: StoredSku;
}

/** Saves the attributes and pictures of imported SKUs. */
@Injectable()
export class SkuDetailsSaver {
  constructor(
    private readonly rows: RowsRepository,
    private readonly details: SkuDetailsRepository,
    private readonly resolver: NameResolver,
  ) {}

  async saveAttributes(sql: Sql, skus: readonly WrittenSku[], names: ResolvedNames): Promise<void> {
    const droppedLinkIds: number[] = [];
    const added = skus.flatMap(({ id, before, after }) => {
      const [kept, dropped] = partition(before?.attrs ?? [], (attribute) =>
        hasAttribute(after.attrs, attribute),
      );
      droppedLinkIds.push(...dropped.map(({ linkId }) => linkId));
      const categoryIds = names.categoryIds(after.category);
      return after.attrs
        .filter((attribute) => !hasAttribute(kept, attribute))
        .map(({ name, value }) => ({ skuId: id, name, value, categoryIds }));
    });
    await this.rows.deleteWhereIn(sql, 'sku_attr_value', 'id', droppedLinkIds);
    const columnsOf = await this.resolver.resolveValues(sql, added);
    await sql.insertRows(
      'sku_attr_value',
      added.map((value) => ({ sku_id: value.skuId, ...columnsOf(value) })),
    );
  }

  async savePictures(sql: Sql, skus: readonly WrittenSku[]): Promise<void> {
    const changed = skus.filter(
      ({ before, after }) =>
        after.image !== (before?.image ?? null) || !isEqual(after.images, before?.images ?? []),
    );
    const storedIds = changed.flatMap(({ before }) => before?.id ?? []);
    const storedBySku = groupBy(await this.details.findPictures(sql, storedIds), ({ skuId }) => skuId);
    const rows = changed.flatMap((sku) =>
      wantedPictures(sku, storedBySku[sku.id] ?? []).map(({ imgName, imgUrl, spuImgId }) => ({
        sku_id: sku.id,
        img_name: imgName,
        img_url: imgUrl,
        spu_img_id: spuImgId,
        is_default: imgUrl === sku.after.image,
      })),
    );
    await this.rows.deleteWhereIn(sql, 'sku_image', 'sku_id', storedIds);
    await sql.insertRows('sku_image', rows);
  }
}

/** An `image` cell without `images` replaces only the default picture, and an empty one removes all the pictures. */
function wantedPictures({ before, after, row }: WrittenSku, stored: Picture[]): Picture[] {
  if (row.images)
    return after.images.map(
      (url) => stored.find(({ imgUrl }) => imgUrl === url) ?? { imgName: null, imgUrl: url, spuImgId: null },
    );
  return arrangeGallery(
    { defaultUrl: before?.image ?? null, pictures: stored },
    { skuDefaultImg: after.image, skuImageList: after.image === null ? [] : undefined },
  ).pictures;
}
