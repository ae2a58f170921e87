import type { AttrInfo, SkuId } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';

/** For `base_attr_info a`. */
export const ATTRIBUTE_COLUMNS =
  'a.id, a.attr_name AS attrName, a.category_id AS categoryId, a.category_level AS categoryLevel';
/** Enough of a category's goods to see which of the whole shop's attributes they use. */
const SAMPLED_SKUS = 2000;

@Injectable()
export class AttributesRepository {
  constructor(private readonly database: Database) {}

  async ofCategories(first: number, second: number, third: number): Promise<AttrInfo[]> {
    const used = await this.database.rows<{ id: number }>(
      `SELECT DISTINCT s.attr_id AS id FROM (SELECT id FROM sku_info WHERE category3_id = ? ORDER BY id DESC LIMIT ?) k
       STRAIGHT_JOIN sku_attr_value s ON s.sku_id = k.id`,
      [third, SAMPLED_SKUS],
    );
    const attributes = await this.database.rows<Omit<AttrInfo, 'attrValueList'>>(
      `SELECT ${ATTRIBUTE_COLUMNS} FROM base_attr_info a
       WHERE (a.category_level, a.category_id) IN ((1, ?), (2, ?), (3, ?)) OR (a.category_level = 0 AND (? OR a.id IN (?)))
       ORDER BY a.category_level = 0, a.category_level, a.id`,
      [first, second, third, first + second + third === 0, [0, ...used.map(({ id }) => id)]],
    );
    const values = groupBy(await this.valuesOf(attributes.map(({ id }) => id)), ({ attrId }) => attrId);
    return attributes.map((attribute) => ({ ...attribute, attrValueList: values[attribute.id] ?? [] }));
  }

  valuesOf(attrIds: readonly number[]): Promise<AttrInfo['attrValueList']> {
    return this.database.rowsIn(
      'SELECT id, value_name AS valueName, attr_id AS attrId FROM base_attr_value WHERE attr_id IN (?) ORDER BY id',
      attrIds,
    );
  }

  /** Each attribute with the SKU's own value only. */
  async ofSku(skuId: SkuId): Promise<AttrInfo[]> {
    const rows = await this.database.rows<
      Omit<AttrInfo, 'attrValueList'> & { valueId: number; valueName: string }
    >(
      `SELECT ${ATTRIBUTE_COLUMNS},
         v.id AS valueId, v.value_name AS valueName
       FROM sku_attr_value s
       JOIN base_attr_info a ON a.id = s.attr_id
       JOIN base_attr_value v ON v.id = s.value_id
       WHERE s.sku_id = ? ORDER BY s.attr_id`,
      [skuId],
    );
    return rows.map(({ valueId, valueName, ...attribute }) => ({
      ...attribute,
      attrValueList: [{ id: valueId, valueName, attrId: attribute.id }],
    }));
  }
}
