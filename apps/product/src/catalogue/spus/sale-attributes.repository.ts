import type { SkuId, SpuSaleAttr, VariantMap } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy, uniqBy } from 'es-toolkit';
import type { NamedRow } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import { BaseSaleAttributeEntity } from './base-sale-attribute.entity';
import { SaleAttributeEntity } from './sale-attribute.entity';

interface SaleValueRow extends Omit<SpuSaleAttr, 'spuSaleAttrValueList'> {
  valueId: number | null;
  saleAttrValueName: string;
  isChosen: 0 | 1;
}

/** Joins `spu_sale_attr_value v` to its sale attribute `a`. */
export const JOIN_SALE_ATTR =
  'JOIN spu_sale_attr a ON a.spu_id = v.spu_id AND a.base_sale_attr_id = v.base_sale_attr_id';

/** Reads and writes the attributes by which shoppers pick among an SPU's SKUs. */
@Injectable()
export class SaleAttributesRepository {
  constructor(
    private readonly database: Database,
    private readonly rows: RowsRepository,
  ) {}

  async findAllBase(): Promise<NamedRow[]> {
    return this.database.repository(BaseSaleAttributeEntity).find({ order: { id: 'ASC' } });
  }

  findBase(sql: Sql, id: number): Promise<NamedRow | null> {
    return sql.repository(BaseSaleAttributeEntity).findOneBy({ id });
  }

  async findOrCreateBase(sql: Sql, name: string): Promise<NamedRow> {
    const idOf = await this.rows.findOrCreate(sql, 'base_sale_attr', [{ name }]);
    return { id: idOf({ name }), name };
  }

  findBySpu(sql: Sql, spuId: number): Promise<SaleAttributeEntity[]> {
    return sql.repository(SaleAttributeEntity).findBy({ spuId });
  }

  /** With a SKU, its values are marked as checked. Without one, attributes that have no value yet are included too. */
  async findWithValues(
    spuId: number,
    checkedSkuId?: SkuId,
    sql: Sql = this.database,
  ): Promise<SpuSaleAttr[]> {
    const rows = await sql.rows<SaleValueRow>(
      `SELECT a.id, a.spu_id AS spuId, a.base_sale_attr_id AS baseSaleAttrId, a.sale_attr_name AS saleAttrName,
         v.id AS valueId, v.sale_attr_value_name AS saleAttrValueName, s.id IS NOT NULL AS isChosen
       FROM spu_sale_attr a
       LEFT JOIN spu_sale_attr_value v ON v.spu_id = a.spu_id AND v.base_sale_attr_id = a.base_sale_attr_id
       LEFT JOIN sku_sale_attr_value s ON s.spu_id = v.spu_id AND s.sku_id = ? AND s.sale_attr_value_id = v.id
       WHERE a.spu_id = ? AND (v.id IS NOT NULL OR ?) ORDER BY a.id, v.position IS NULL, v.position, v.id`,
      [checkedSkuId ?? 0, spuId, checkedSkuId === undefined],
    );
    const byAttribute = groupBy(rows, ({ id }) => id);
    return uniqBy(rows, ({ id }) => id).map(({ id, baseSaleAttrId, saleAttrName }) => ({
      id,
      spuId,
      baseSaleAttrId,
      saleAttrName,
      spuSaleAttrValueList: (byAttribute[id] ?? []).flatMap(({ valueId, saleAttrValueName, isChosen }) =>
        valueId ? { id: valueId, baseSaleAttrId, saleAttrValueName, isChecked: isChosen ? '1' : '0' } : [],
      ),
    }));
  }

  async findVariantsOnSale(spuId: number): Promise<VariantMap> {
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

  /** Returns those of the values that belong to the SPU, each with the id of its sale attribute. */
  findValuesByIds(
    sql: Sql,
    spuId: number,
    valueIds: readonly number[],
  ): Promise<{ attrId: number; valueId: number }[]> {
    return sql.rows(
      `SELECT a.id AS attrId, v.id AS valueId FROM spu_sale_attr_value v ${JOIN_SALE_ATTR}
       WHERE v.spu_id = ? AND v.id IN (?)`,
      [spuId, valueIds],
    );
  }

  async create(
    sql: Sql,
    attribute: Pick<SaleAttributeEntity, 'spuId' | 'baseSaleAttrId' | 'saleAttrName'>,
  ): Promise<void> {
    await sql.insert(SaleAttributeEntity, [attribute]);
  }

  /** Also clears `is_derived`, because the next import must leave alone what staff have changed. */
  saveEdit(sql: Sql, id: number, name: string): Promise<void> {
    return this.rows.updateMany(sql, 'spu_sale_attr', [
      { id, columns: { sale_attr_name: name, is_derived: false } },
    ]);
  }

  saveValueOrder(sql: Sql, valueIds: readonly number[]): Promise<void> {
    return this.rows.updateMany(
      sql,
      'spu_sale_attr_value',
      valueIds.map((id, position) => ({ id, columns: { position } })),
    );
  }

  async delete(sql: Sql, id: number): Promise<void> {
    await sql.repository(SaleAttributeEntity).delete({ id });
  }
}
