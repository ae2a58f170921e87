import { MAX_BATCH_SKUS, type AttrInfo, type Merge, type SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { idsOf } from '../../database/row';
import { AttributeValueEntity } from './attribute-value.entity';
import { AttributeEntity } from './attribute.entity';

type AttributeFields = Pick<AttributeEntity, 'attrName' | 'categoryId' | 'categoryLevel'>;
type Attribute = Omit<AttrInfo, 'attrValueList'>;

const ATTRIBUTE_COLUMNS =
  'a.id, a.attr_name AS attrName, a.category_id AS categoryId, a.category_level AS categoryLevel';
/** This many of a category's SKUs are enough to see which shop-wide attributes its goods use. */
const SAMPLED_SKUS = 2000;

@Injectable()
export class AttributesRepository {
  constructor(private readonly database: Database) {}

  /**
   * Returns the attributes of a first-, second- and third-level category, plus the shop-wide attributes that the
   * third-level category's SKUs use. When all three ids are 0, it returns every shop-wide attribute.
   */
  async findByCategories(first: number, second: number, third: number): Promise<Attribute[]> {
    // The ids of the attributes that the newest SKUs of the third-level category have.
    const used = await this.database.rows<{ id: number }>(
      `SELECT DISTINCT s.attr_id AS id FROM (SELECT id FROM sku_info WHERE category3_id = ? ORDER BY id DESC LIMIT ?) k
       STRAIGHT_JOIN sku_attr_value s ON s.sku_id = k.id`,
      [third, SAMPLED_SKUS],
    );
    return this.database.rows(
      `SELECT ${ATTRIBUTE_COLUMNS} FROM base_attr_info a
       WHERE (a.category_level, a.category_id) IN ((1, ?), (2, ?), (3, ?)) OR (a.category_level = 0 AND (? OR a.id IN (?)))
       ORDER BY a.category_level = 0, a.category_level, a.id`,
      [first, second, third, first + second + third === 0, [0, ...idsOf(used)]],
    );
  }

  /** Returns each of the SKU's attributes with only the SKU's own values. */
  async findBySku(skuId: SkuId): Promise<AttrInfo[]> {
    const rows = await this.database.rows<Attribute & { valueId: number; valueName: string }>(
      `SELECT ${ATTRIBUTE_COLUMNS}, v.id AS valueId, v.value_name AS valueName
       FROM sku_attr_value s
       JOIN base_attr_info a ON a.id = s.attr_id
       JOIN base_attr_value v ON v.id = s.value_id
       WHERE s.sku_id = ? ORDER BY s.attr_id, s.value_id`,
      [skuId],
    );
    const attributes = new Map<number, AttrInfo>();
    for (const { valueId, valueName, ...attribute } of rows) {
      const { attrValueList = [] } = attributes.get(attribute.id) ?? {};
      attrValueList.push({ id: valueId, valueName, attrId: attribute.id });
      attributes.set(attribute.id, { ...attribute, attrValueList });
    }
    return [...attributes.values()];
  }

  async findValues(attrIds: readonly number[], sql: Sql = this.database): Promise<AttributeValueEntity[]> {
    return sql
      .repository(AttributeValueEntity)
      .find({ where: { attrId: In(attrIds) }, order: { id: 'ASC' } });
  }

  /** Handwritten, because it runs on most saves of a SKU. */
  findValuesByIds(sql: Sql, valueIds: readonly number[]): Promise<{ attrId: number; valueId: number }[]> {
    return sql.rowsIn(
      'SELECT attr_id AS attrId, id AS valueId FROM base_attr_value WHERE id IN (?)',
      valueIds,
    );
  }

  findValue(sql: Sql, id: number): Promise<AttributeValueEntity | null> {
    return sql.repository(AttributeValueEntity).findOneBy({ id });
  }

  /** Gives up to `MAX_BATCH_SKUS` SKUs the other value in place of the first, and returns their ids. */
  async moveSkusBatch(sql: Sql, attrId: number, { fromId, intoId }: Merge): Promise<SkuId[]> {
    const links = await sql.rows<{ id: number; skuId: SkuId }>(
      'SELECT id, sku_id AS skuId FROM sku_attr_value WHERE attr_id = ? AND value_id = ? LIMIT ? FOR UPDATE',
      [attrId, fromId, MAX_BATCH_SKUS],
    );
    if (links.length === 0) return [];
    const skuIds = links.map(({ skuId }) => skuId);
    // A SKU that has both values must end up with one.
    await sql.execute('DELETE FROM sku_attr_value WHERE sku_id IN (?) AND attr_id = ? AND value_id = ?', [
      skuIds,
      attrId,
      intoId,
    ]);
    await sql.execute('UPDATE sku_attr_value SET value_id = ? WHERE id IN (?)', [intoId, idsOf(links)]);
    return skuIds;
  }

  findById(sql: Sql, id: number): Promise<AttributeEntity | null> {
    return sql.repository(AttributeEntity).findOneBy({ id });
  }

  findByFields(sql: Sql, fields: AttributeFields): Promise<AttributeEntity | null> {
    return sql
      .repository(AttributeEntity)
      .findOneBy({ ...fields, categoryId: fields.categoryId ?? IsNull() });
  }

  /** Returns the attributes of the deepest categories first. Handwritten, because it runs for each batch of an import. */
  findByNames(sql: Sql, names: readonly string[]): Promise<Attribute[]> {
    return sql.rowsIn(
      `SELECT ${ATTRIBUTE_COLUMNS} FROM base_attr_info a WHERE attr_name IN (?) ORDER BY category_level DESC, id`,
      names,
    );
  }

  create(sql: Sql, fields: AttributeFields): Promise<number> {
    return sql.insert(AttributeEntity, [fields]);
  }

  async update(sql: Sql, id: number, fields: Partial<AttributeFields>): Promise<void> {
    await sql.repository(AttributeEntity).update({ id }, fields);
  }
}
