import type { SkuId, SpuPicture, SpuSaleAttr, VariantMap } from '@huojia/model';
import { Database } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy, uniqBy } from 'es-toolkit';

interface SaleValueRow extends Omit<SpuSaleAttr, 'spuSaleAttrValueList'> {
  valueId: number;
  saleAttrValueName: string;
  chosen: 0 | 1;
}

/** From `spu_sale_attr_value v` to its attribute. */
export const JOIN_SALE_ATTR =
  'JOIN spu_sale_attr a ON a.spu_id = v.spu_id AND a.base_sale_attr_id = v.base_sale_attr_id';

@Injectable()
export class SpusRepository {
  constructor(private readonly database: Database) {}

  async saleAttributes(spuId: number, checkedBy: SkuId): Promise<SpuSaleAttr[]> {
    const rows = await this.database.rows<SaleValueRow>(
      `SELECT a.id, a.spu_id AS spuId, a.base_sale_attr_id AS baseSaleAttrId, a.sale_attr_name AS saleAttrName,
         v.id AS valueId, v.sale_attr_value_name AS saleAttrValueName, s.id IS NOT NULL AS chosen
       FROM spu_sale_attr_value v ${JOIN_SALE_ATTR}
       LEFT JOIN sku_sale_attr_value s ON s.spu_id = v.spu_id AND s.sku_id = ? AND s.sale_attr_value_id = v.id
       WHERE v.spu_id = ? ORDER BY a.id, v.id`,
      [checkedBy, spuId],
    );
    const valuesOf = groupBy(rows, ({ id }) => id);
    return uniqBy(rows, ({ id }) => id).map(({ id, baseSaleAttrId, saleAttrName }) => ({
      id,
      spuId,
      baseSaleAttrId,
      saleAttrName,
      spuSaleAttrValueList: (valuesOf[id] ?? []).map(({ valueId, saleAttrValueName, chosen }) => ({
        id: valueId,
        baseSaleAttrId,
        saleAttrValueName,
        isChecked: chosen ? '1' : '0',
      })),
    }));
  }

  async variantsOnSale(spuId: number): Promise<VariantMap> {
    const rows = await this.database.rows<{ skuId: SkuId; valueId: number }>(
      `SELECT s.sku_id AS skuId, v.id AS valueId
       FROM sku_sale_attr_value s
       JOIN sku_info k ON k.id = s.sku_id AND k.is_sale = 1
       JOIN spu_sale_attr_value v ON v.id = s.sale_attr_value_id ${JOIN_SALE_ATTR}
       WHERE s.spu_id = ? ORDER BY a.id`,
      [spuId],
    );
    return Object.fromEntries(
      Object.entries(groupBy(rows, ({ skuId }) => skuId)).map(([skuId, values]) => [
        values.map(({ valueId }) => valueId).join('|'),
        Number(skuId),
      ]),
    );
  }

  posters(spuId: number): Promise<SpuPicture[]> {
    return this.database.rows(
      'SELECT id, img_name AS imgName, img_url AS imgUrl FROM spu_poster WHERE spu_id = ? ORDER BY id',
      [spuId],
    );
  }
}
