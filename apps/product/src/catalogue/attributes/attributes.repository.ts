import type { AttrInfo, SkuId } from '@huojia/contracts';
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

  /** Returns each of the SKU's attributes with only the SKU's own value. */
  async findBySku(skuId: SkuId): Promise<AttrInfo[]> {
    const rows = await this.database.rows<Attribute & { valueId: number; valueName: string }>(
      `SELECT ${ATTRIBUTE_COLUMNS}, v.id AS valueId, v.value_name AS valueName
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
