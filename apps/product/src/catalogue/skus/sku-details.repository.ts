import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import type { Gallery, Picture } from './arrange-gallery';
import { SkuAttributeValueEntity } from './sku-attribute-value.entity';
import { SkuImageEntity } from './sku-image.entity';
import { SkuSaleValueEntity } from './sku-sale-value.entity';

export type ChosenValue = Pick<SkuAttributeValueEntity, 'attrId' | 'valueId'>;

/** Reads and writes the child rows of SKUs: their pictures, attribute values and sale values. */
@Injectable()
export class SkuDetailsRepository {
  constructor(private readonly rows: RowsRepository) {}

  /** Handwritten, because an import reads the pictures of a whole batch. */
  findPictures(sql: Sql, skuIds: readonly SkuId[]): Promise<(Picture & { skuId: SkuId })[]> {
    return sql.rowsIn(
      `SELECT sku_id AS skuId, img_name AS imgName, img_url AS imgUrl, spu_img_id AS spuImgId
       FROM sku_image WHERE sku_id IN (?) ORDER BY id`,
      skuIds,
    );
  }

  /** Returns the SKUs of the SPU that have exactly these sale values. */
  async findIdsByVariant(sql: Sql, spuId: number, valueIds: readonly number[]): Promise<SkuId[]> {
    const rows = await sql.rows<{ id: SkuId }>(
      `SELECT sku_id AS id FROM sku_sale_attr_value WHERE spu_id = ?
       GROUP BY sku_id HAVING COUNT(*) = ? AND SUM(sale_attr_value_id IN (?)) = COUNT(*)`,
      [spuId, valueIds.length, valueIds],
    );
    return idsOf(rows);
  }

  async replacePictures(sql: Sql, skuId: SkuId, { defaultUrl, pictures }: Gallery): Promise<void> {
    await sql.repository(SkuImageEntity).delete({ skuId });
    await sql.insert(
      SkuImageEntity,
      pictures.map((picture) => ({ ...picture, skuId, isDefault: Number(picture.imgUrl === defaultUrl) })),
    );
  }

  async replaceAttributes(sql: Sql, skuId: SkuId, choices: readonly ChosenValue[]): Promise<void> {
    await sql.repository(SkuAttributeValueEntity).delete({ skuId });
    await sql.insert(
      SkuAttributeValueEntity,
      choices.map((choice) => ({ ...choice, skuId })),
    );
  }

  async replaceSaleValues(sql: Sql, skuId: SkuId, spuId: number, valueIds: readonly number[]): Promise<void> {
    await sql.repository(SkuSaleValueEntity).delete({ skuId });
    await sql.insert(
      SkuSaleValueEntity,
      valueIds.map((saleAttrValueId) => ({ skuId, spuId, saleAttrValueId })),
    );
  }

  /** Removes the SKUs' references to their SPU's sale values and images, before they move to another SPU. */
  async detachFromSpu(sql: Sql, skuIds: readonly SkuId[]): Promise<void> {
    if (skuIds.length === 0) return;
    await this.rows.deleteWhereIn(sql, 'sku_sale_attr_value', 'sku_id', skuIds);
    await sql.execute('UPDATE sku_image SET spu_img_id = NULL WHERE sku_id IN (?)', [skuIds]);
  }
}
