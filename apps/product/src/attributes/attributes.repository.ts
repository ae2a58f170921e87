import type { AttrInfo, SkuId } from '@huojia/model';
import { Database } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';

@Injectable()
export class AttributesRepository {
  constructor(private readonly database: Database) {}

  /** Each attribute with the SKU's own value only. */
  async ofSku(skuId: SkuId): Promise<AttrInfo[]> {
    const rows = await this.database.rows<
      Omit<AttrInfo, 'attrValueList'> & { valueId: number; valueName: string }
    >(
      `SELECT a.id, a.attr_name AS attrName, a.category_id AS categoryId, a.category_level AS categoryLevel,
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
