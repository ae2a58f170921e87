import { MAX_BATCH_SKUS, type CategoryLevel, type Merge } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../../database/row';
import { AttributeValueEntity } from '../attributes/attribute-value.entity';
import { AttributeEntity } from '../attributes/attribute.entity';
import { SkuAttributeValueEntity } from '../skus/sku-attribute-value.entity';

/** A row under the category that is merged away, and the row of the same name under the category that stays. */
interface NameMatch {
  id: number;
  sameNameId: number | null;
}

/** The statements that move goods, subcategories and attribute values during a merge. */
@Injectable()
export class MergeRepository {
  /** Moves up to `MAX_BATCH_SKUS` rows to the other brand or category, and returns their ids. */
  async moveGoodsBatch(
    sql: Sql,
    table: 'sku_info' | 'spu_info',
    column: 'tm_id' | 'category3_id',
    { fromId, intoId }: Merge,
  ): Promise<number[]> {
    const ids = idsOf(
      await sql.rows<{ id: number }>(`SELECT id FROM ${table} WHERE ${column} = ? LIMIT ? FOR UPDATE`, [
        fromId,
        MAX_BATCH_SKUS,
      ]),
    );
    if (ids.length > 0) await sql.execute(`UPDATE ${table} SET ${column} = ? WHERE id IN (?)`, [intoId, ids]);
    return ids;
  }

  matchSubcategories(sql: Sql, childLevel: CategoryLevel, { fromId, intoId }: Merge): Promise<NameMatch[]> {
    const table = `base_category${childLevel}`;
    const parent = `category${childLevel - 1}_id`;
    return sql.rows(
      `SELECT c.id, t.id AS sameNameId FROM ${table} c
       LEFT JOIN ${table} t ON t.name = c.name AND t.${parent} = ? WHERE c.${parent} = ?`,
      [intoId, fromId],
    );
  }

  async moveCategory(sql: Sql, level: CategoryLevel, id: number, parentId: number): Promise<void> {
    await sql.execute(`UPDATE base_category${level} SET category${level - 1}_id = ? WHERE id = ?`, [
      parentId,
      id,
    ]);
  }

  matchAttributes(sql: Sql, level: CategoryLevel, { fromId, intoId }: Merge): Promise<NameMatch[]> {
    return sql.rows(
      `SELECT a.id, MIN(t.id) AS sameNameId FROM base_attr_info a
       LEFT JOIN base_attr_info t ON t.attr_name = a.attr_name AND t.category_level = a.category_level AND t.category_id = ?
       WHERE a.category_level = ? AND a.category_id = ? GROUP BY a.id`,
      [intoId, level, fromId],
    );
  }

  /** Takes the merged attribute from the SKUs that have both, so that they keep their values of the surviving one. */
  async unlinkWhereBoth(sql: Sql, { fromId, intoId }: Merge): Promise<void> {
    await sql.execute(
      `DELETE merged FROM sku_attr_value merged
       JOIN sku_attr_value kept ON kept.sku_id = merged.sku_id AND kept.attr_id = ? WHERE merged.attr_id = ?`,
      [intoId, fromId],
    );
  }

  async replaceValueInSkus(sql: Sql, attribute: Merge, value: Merge): Promise<void> {
    await sql.execute(
      'UPDATE sku_attr_value SET attr_id = ?, value_id = ? WHERE attr_id = ? AND value_id = ?',
      [attribute.intoId, value.intoId, attribute.fromId, value.fromId],
    );
  }

  async deleteAttribute(sql: Sql, attrId: number): Promise<void> {
    await sql.repository(SkuAttributeValueEntity).delete({ attrId });
    await sql.repository(AttributeValueEntity).delete({ attrId });
    await sql.repository(AttributeEntity).delete({ id: attrId });
  }
}
