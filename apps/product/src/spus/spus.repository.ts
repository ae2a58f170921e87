import type { Page, SkuId, Spu, SpuFilter, SpuPicture, SpuSaleAttr, VariantMap } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy, uniqBy } from 'es-toolkit';
import { holdsKeyword, readPage } from '../storage/read-page';

interface SaleValueRow extends Omit<SpuSaleAttr, 'spuSaleAttrValueList'> {
  valueId: number;
  saleAttrValueName: string;
  chosen: 0 | 1;
}

/** From `spu_sale_attr_value v` to its attribute. */
export const JOIN_SALE_ATTR =
  'JOIN spu_sale_attr a ON a.spu_id = v.spu_id AND a.base_sale_attr_id = v.base_sale_attr_id';

const SPU_COLUMNS = `id, spu_name AS spuName, description, category3_id AS category3Id, tm_id AS tmId,
  NULL AS spuImageList, NULL AS spuPosterList, NULL AS spuSaleAttrList`;

@Injectable()
export class SpusRepository {
  constructor(private readonly database: Database) {}

  page({ category3Id, keyword }: SpuFilter, page: number, size: number): Promise<Page<Spu>> {
    const conditions = { 'category3_id = ?': category3Id, [holdsKeyword('spu_name')]: keyword };
    return readPage(this.database, { columns: SPU_COLUMNS, table: 'spu_info', conditions }, page, size);
  }

  async byId(spuId: number): Promise<Spu | undefined> {
    const [spu, spuImageList, spuPosterList, spuSaleAttrList] = await Promise.all([
      this.database.first<Spu>(`SELECT ${SPU_COLUMNS} FROM spu_info WHERE id = ?`, [spuId]),
      this.pictures('spu_image', spuId),
      this.pictures('spu_poster', spuId),
      this.saleAttributes(spuId),
    ]);
    return spu && { ...spu, spuImageList, spuPosterList, spuSaleAttrList };
  }

  baseSaleAttributes(): Promise<{ id: number; name: string }[]> {
    return this.database.rows('SELECT id, name FROM base_sale_attr ORDER BY id');
  }

  /** Staff, who check no SKU, also see an attribute that has no value yet. */
  async saleAttributes(spuId: number, checkedBy?: SkuId): Promise<SpuSaleAttr[]> {
    const rows = await this.database.rows<SaleValueRow>(
      `SELECT a.id, a.spu_id AS spuId, a.base_sale_attr_id AS baseSaleAttrId, a.sale_attr_name AS saleAttrName,
         v.id AS valueId, v.sale_attr_value_name AS saleAttrValueName, s.id IS NOT NULL AS chosen
       FROM spu_sale_attr a
       LEFT JOIN spu_sale_attr_value v ON v.spu_id = a.spu_id AND v.base_sale_attr_id = a.base_sale_attr_id
       LEFT JOIN sku_sale_attr_value s ON s.spu_id = v.spu_id AND s.sku_id = ? AND s.sale_attr_value_id = v.id
       WHERE a.spu_id = ? AND (v.id IS NOT NULL OR ?) ORDER BY a.id, v.id`,
      [checkedBy ?? 0, spuId, checkedBy === undefined],
    );
    const valuesOf = groupBy(
      rows.filter(({ valueId }) => valueId),
      ({ id }) => id,
    );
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

  pictures(table: 'spu_image' | 'spu_poster', spuId: number): Promise<SpuPicture[]> {
    return this.database.rows(
      `SELECT id, img_name AS imgName, img_url AS imgUrl FROM ${table} WHERE spu_id = ? ORDER BY id`,
      [spuId],
    );
  }
}
