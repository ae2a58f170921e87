import type { ImportAttribute, SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { JOIN_SALE_ATTR } from '../../catalogue/spus/sale-attributes.repository';
import { mustExist } from '../../database/row';
import type { Variant } from './derive-variants';

export interface SpuChildRow {
  id: number;
  spuId: number;
}
type NamedValue = SpuChildRow & ImportAttribute;

/** The SKUs and sale attributes of some SPUs, as they are stored. */
export interface StoredVariants {
  skus: (SpuChildRow & Pick<Variant, 'title' | 'code' | 'barcode'>)[];
  attributes: (SpuChildRow & { name: string; baseName: string; baseId: number; isDerived: 0 | 1 })[];
  values: NamedValue[];
  /** The id of a choice is that of its `sku_sale_attr_value` row. */
  choices: (NamedValue & { skuId: SkuId })[];
}

@Injectable()
export class VariantsRepository {
  async findBySpus(sql: Sql, spuIds: readonly number[]): Promise<StoredVariants> {
    const skus = await sql.rowsIn<StoredVariants['skus'][number]>(
      `SELECT id, spu_id AS spuId, sku_name AS title, sku_code AS code, barcode
       FROM sku_info WHERE spu_id IN (?) ORDER BY spu_id, id`,
      spuIds,
    );
    const attributes = await sql.rowsIn<StoredVariants['attributes'][number]>(
      `SELECT STRAIGHT_JOIN a.id, a.spu_id AS spuId, a.sale_attr_name AS name, b.id AS baseId, b.name AS baseName,
         a.is_derived AS isDerived
       FROM spu_sale_attr a JOIN base_sale_attr b ON b.id = a.base_sale_attr_id WHERE a.spu_id IN (?) ORDER BY a.id`,
      spuIds,
    );
    const spuIdsWithAttributes = uniq(attributes.map(({ spuId }) => spuId));
    const values = await sql.rowsIn<NamedValue>(
      `SELECT v.id, v.spu_id AS spuId, a.sale_attr_name AS name, v.sale_attr_value_name AS value
       FROM spu_sale_attr_value v ${JOIN_SALE_ATTR} WHERE v.spu_id IN (?)`,
      spuIdsWithAttributes,
    );
    const links = await sql.rowsIn<{ id: number; skuId: SkuId; valueId: number }>(
      'SELECT id, sku_id AS skuId, sale_attr_value_id AS valueId FROM sku_sale_attr_value WHERE spu_id IN (?)',
      spuIdsWithAttributes,
    );
    const valueById = new Map(values.map((value) => [value.id, value]));
    const choices = links.map(({ id, skuId, valueId }) => ({
      ...mustExist(valueById.get(valueId)),
      id,
      skuId,
    }));
    return { skus, attributes, values, choices };
  }
}
