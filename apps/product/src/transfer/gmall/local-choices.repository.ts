import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { SkuSaleValueEntity } from '../../catalogue/skus/sku-sale-value.entity';
import { SaleAttributeEntity } from '../../catalogue/spus/sale-attribute.entity';
import { JOIN_SALE_ATTR } from '../../catalogue/spus/sale-attributes.repository';
import { SaleValueEntity } from '../../catalogue/spus/sale-value.entity';
import { idsOf } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import type { IdRange } from './id-ranges.repository';

/** A sale value that staff chose for a SKU here, with the names by which it can be found again. */
interface LocalChoice {
  id: number;
  skuId: SkuId;
  spuId: number;
  baseId: number;
  valueId: number;
  attributeName: string;
  valueName: string;
}

/**
 * Preserves the sale values that staff chose for SKUs here. gmall's admin saves an SPU by deleting its sale values and
 * creating them again, so importing that SPU deletes every choice of those values.
 */
@Injectable()
export class LocalChoicesRepository {
  constructor(private readonly rows: RowsRepository) {}

  /** @param gmallRange the ids of gmall's own choices, which are left out */
  find(sql: Sql, spuIds: readonly number[], gmallRange: IdRange | undefined): Promise<LocalChoice[]> {
    return sql.rows(
      `SELECT STRAIGHT_JOIN s.id, s.sku_id AS skuId, s.spu_id AS spuId, v.base_sale_attr_id AS baseId, v.id AS valueId,
         a.sale_attr_name AS attributeName, v.sale_attr_value_name AS valueName
       FROM sku_sale_attr_value s JOIN spu_sale_attr_value v ON v.id = s.sale_attr_value_id ${JOIN_SALE_ATTR}
       WHERE s.spu_id IN (?) AND s.id NOT BETWEEN ? AND ?`,
      [[0, ...spuIds], gmallRange?.lowest ?? 0, gmallRange?.highest ?? 0],
    );
  }

  /** Recreates those of the choices that have been deleted since `find` returned them. */
  async restore(sql: Sql, choices: readonly LocalChoice[]): Promise<void> {
    const remainingIds = await this.rows.findExistingIds(sql, 'sku_sale_attr_value', idsOf(choices));
    for (const choice of choices.filter(({ id }) => !remainingIds.has(id))) {
      const saleAttrValueId = await this.findOrCreateValue(sql, choice);
      await sql.insert(SkuSaleValueEntity, [{ skuId: choice.skuId, spuId: choice.spuId, saleAttrValueId }]);
    }
  }

  private async findOrCreateValue(
    sql: Sql,
    { spuId, baseId, valueId, attributeName, valueName }: LocalChoice,
  ): Promise<number> {
    // A value that gmall has only renamed still has its id.
    if (await sql.repository(SaleValueEntity).existsBy({ id: valueId, spuId })) return valueId;
    const attribute = { spuId, baseSaleAttrId: baseId };
    if (!(await sql.repository(SaleAttributeEntity).existsBy(attribute)))
      await sql.insert(SaleAttributeEntity, [{ ...attribute, saleAttrName: attributeName }]);
    const key = { spu_id: spuId, base_sale_attr_id: baseId, sale_attr_value_name: valueName };
    const idOf = await this.rows.findOrCreate(sql, 'spu_sale_attr_value', [key]);
    return idOf(key);
  }
}
