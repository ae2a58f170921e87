/** Reads the goods from MySQL with its own SQL, so that a bug in the product service's queries is not repeated here. */
import { groupBy } from 'es-toolkit';
import { NAME_COLUMNS } from '../edits/edit-targets';
import type { RawSql } from '../edits/raw-sql';
import type { Rows, Value } from '../edits/write-ledger';

interface SkuRow {
  id: number;
  spuId: number;
  skuCode: string | null;
  skuName: string;
  price: number;
  stock: number | null;
  isSale: number;
  tmId: number | null;
  tmName: string | null;
  category1Id: number;
  category1Name: string;
  category2Id: number;
  category2Name: string;
  category3Id: number;
  category3Name: string;
}

export interface StoredSku extends SkuRow {
  attributes: { attrId: number; attrName: string; valueId: number; attrValue: string }[];
  saleValues: { id: number; name: string }[];
  images: string[];
}

export const CATEGORY_FIELDS = [
  'category1Id',
  'category1Name',
  'category2Id',
  'category2Name',
  'category3Id',
  'category3Name',
] as const;

export async function readGoods(sql: RawSql): Promise<StoredSku[]> {
  const children = async <Row>(statement: string): Promise<Partial<Record<number, Row[]>>> =>
    groupBy(await sql.rows<Row & { skuId: number }>(statement), ({ skuId }) => skuId);

  const skus = await sql.rows<SkuRow>(
    `SELECT s.id, spu_id AS spuId, sku_code AS skuCode, sku_name AS skuName, price, stock, is_sale AS isSale,
       tm_id AS tmId, (SELECT tm_name FROM base_trademark WHERE id = s.tm_id) AS tmName,
       top.id AS category1Id, top.name AS category1Name, middle.id AS category2Id, middle.name AS category2Name,
       leaf.id AS category3Id, leaf.name AS category3Name
     FROM sku_info s, base_category3 leaf, base_category2 middle, base_category1 top
     WHERE leaf.id = s.category3_id AND middle.id = leaf.category2_id AND top.id = middle.category1_id`,
  );
  const attributes = await children<StoredSku['attributes'][number]>(
    `SELECT sku_id AS skuId, a.id AS attrId, attr_name AS attrName, v.id AS valueId, value_name AS attrValue
     FROM sku_attr_value s, base_attr_value v, base_attr_info a WHERE v.id = s.value_id AND a.id = v.attr_id`,
  );
  const saleValues = await children<StoredSku['saleValues'][number]>(
    `SELECT sku_id AS skuId, v.id, sale_attr_value_name AS name
     FROM sku_sale_attr_value s, spu_sale_attr_value v WHERE v.id = s.sale_attr_value_id`,
  );
  const images = await children<{ url: string }>(
    'SELECT sku_id AS skuId, img_url AS url FROM sku_image ORDER BY id',
  );
  return skus.map((sku) => ({
    ...sku,
    attributes: attributes[sku.id] ?? [],
    saleValues: saleValues[sku.id] ?? [],
    images: images[sku.id]?.map(({ url }) => url) ?? [],
  }));
}

/** Returns every field that an edit can write, under the write ledger's names. */
export async function storedFields(sql: RawSql, goods: readonly StoredSku[]): Promise<Rows> {
  const rows: Rows = new Map();
  for (const { id, spuId, skuName, price, stock, isSale, tmId, attributes, images } of goods) {
    const fields: Record<string, Value> = {
      spuId,
      skuName,
      price,
      stock,
      isSale,
      tmId,
      images: images.at(-1) ?? null,
    };
    for (const { attrId, valueId } of attributes) fields[`attribute ${attrId}`] = valueId;
    rows.set(`sku_info ${id}`, fields);
  }
  for (const [table, name] of Object.entries(NAME_COLUMNS)) {
    const columns = table === 'base_category3' ? `${name}, category2_id` : name;
    for (const { id, ...fields } of await sql.rows<Record<string, Value>>(
      `SELECT id, ${columns} FROM ${table}`,
    ))
      rows.set(`${table} ${String(id)}`, fields);
  }
  return rows;
}
