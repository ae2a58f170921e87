/** The rows of one SKU, read and written inside the caller's transaction. */
import { fromCents, type SkuFields, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { checkNewId } from '../ids/safe-ids';
import { deleteAmong, given, present, type Columns } from '../storage/bulk-statements';
import type { Gallery, Picture } from './arrange-gallery';
import type { ShelfState, SkuOffer } from './shelf-state';

export interface StoredSku extends SkuOffer {
  id: SkuId;
  spuId: number;
  skuCode: string | null;
  skuDefaultImg: string | null;
}

export interface Spu {
  id: number;
  tmId: number | null;
  category3Id: number;
}

export interface AttributeValue {
  attrId: number;
  valueId: number;
}

type SkuRow = Omit<StoredSku, keyof ShelfState> & Record<keyof ShelfState, number>;

/** By the primary key, since a scan of a small table would meet the locks of rows that it does not need. */
const SELECT_SKUS = `SELECT id, spu_id AS spuId, sku_code AS skuCode, sku_default_img AS skuDefaultImg, stock,
    CAST(price * 100 AS SIGNED) AS price, is_sale AS onSale, awaits_price AS awaitsPrice
  FROM sku_info FORCE INDEX (PRIMARY)`;

function toStoredSku(row: SkuRow): StoredSku {
  return { ...row, onSale: row.onSale === 1, awaitsPrice: row.awaitsPrice === 1 };
}

export async function lockSku(sql: Sql, skuId: SkuId): Promise<StoredSku | undefined> {
  const row = await sql.first<SkuRow>(`${SELECT_SKUS} WHERE id = ? FOR UPDATE`, [skuId]);
  return row && toStoredSku(row);
}

/** Leaves out those that another transaction has locked. */
export async function lockFreeSkus(sql: Sql, skuIds: readonly SkuId[]): Promise<StoredSku[]> {
  const rows = await sql.rowsIn<SkuRow>(`${SELECT_SKUS} WHERE id IN (?) FOR UPDATE SKIP LOCKED`, skuIds);
  return rows.map(toStoredSku);
}

/** Gives the ids of those that no other transaction had locked. */
export async function lockFreeSpus(sql: Sql, spuIds: readonly number[]): Promise<Set<number>> {
  const rows = await sql.rowsIn<{ id: number }>(
    'SELECT id FROM spu_info FORCE INDEX (PRIMARY) WHERE id IN (?) FOR UPDATE SKIP LOCKED',
    spuIds,
  );
  return new Set(rows.map(({ id }) => id));
}

export function lockSpu(sql: Sql, spuId: number): Promise<Spu | undefined> {
  return sql.first(
    'SELECT id, tm_id AS tmId, category3_id AS category3Id FROM spu_info WHERE id = ? FOR UPDATE',
    [spuId],
  );
}

export async function readGallery(sql: Sql, sku: StoredSku): Promise<Gallery> {
  const pictures = await sql.rows<Picture>(
    'SELECT img_name AS imgName, img_url AS imgUrl, spu_img_id AS spuImgId FROM sku_image WHERE sku_id = ? ORDER BY id',
    [sku.id],
  );
  return { defaultUrl: sku.skuDefaultImg, pictures };
}

function toColumns(sku: SkuFields, shelf: ShelfState): Columns {
  const columns = {
    spu_id: sku.spuId,
    sku_name: sku.skuName,
    price: sku.price === undefined ? undefined : fromCents(sku.price),
    tm_id: sku.tmId,
    category3_id: sku.category3Id,
    sku_desc: sku.skuDesc,
    weight: sku.weight,
    sku_default_img: sku.skuDefaultImg,
    is_sale: shelf.onSale,
    awaits_price: shelf.awaitsPrice,
    sku_code: sku.skuCode,
    stock: sku.stock,
    sale_count: sku.saleCount,
    comment_count: sku.commentCount,
  };
  return given(columns);
}

export async function insertSku(sql: Sql, sku: SkuFields, shelf: ShelfState): Promise<SkuId> {
  return checkNewId('sku_info', present(await sql.insertRows('sku_info', [toColumns(sku, shelf)])).insertId);
}

/** Moves `update_time` even when only child rows change, since it is the SKU's revision. */
export async function updateSku(sql: Sql, skuId: SkuId, sku: SkuFields, shelf: ShelfState): Promise<void> {
  const columns = Object.entries(toColumns(sku, shelf));
  await sql.execute(
    `UPDATE sku_info SET ${'?? = ?, '.repeat(columns.length)}update_time = CURRENT_TIMESTAMP(6) WHERE id = ?`,
    [...columns.flat(), skuId],
  );
}

async function replaceRows(sql: Sql, table: string, skuId: SkuId, rows: readonly object[]): Promise<void> {
  await sql.execute('DELETE FROM ?? WHERE sku_id = ?', [table, skuId]);
  await sql.insertRows(
    table,
    rows.map((row) => ({ sku_id: skuId, ...row })),
  );
}

export function replacePictures(sql: Sql, skuId: SkuId, { defaultUrl, pictures }: Gallery): Promise<void> {
  const rows = pictures.map(({ imgName, imgUrl, spuImgId }) => ({
    img_name: imgName,
    img_url: imgUrl,
    spu_img_id: spuImgId,
    is_default: imgUrl === defaultUrl,
  }));
  return replaceRows(sql, 'sku_image', skuId, rows);
}

export function replaceAttributes(sql: Sql, skuId: SkuId, values: readonly AttributeValue[]): Promise<void> {
  const rows = values.map(({ attrId, valueId }) => ({ attr_id: attrId, value_id: valueId }));
  return replaceRows(sql, 'sku_attr_value', skuId, rows);
}

export function replaceSaleValues(
  sql: Sql,
  skuId: SkuId,
  spuId: number,
  valueIds: readonly number[],
): Promise<void> {
  const rows = valueIds.map((valueId) => ({ spu_id: spuId, sale_attr_value_id: valueId }));
  return replaceRows(sql, 'sku_sale_attr_value', skuId, rows);
}

/** Lets go of what belongs to the SKU's present SPU, before it moves to another. */
export async function leaveSpu(sql: Sql, sku: StoredSku): Promise<void> {
  await replaceSaleValues(sql, sku.id, sku.spuId, []);
  await sql.execute('UPDATE sku_image SET spu_img_id = NULL WHERE sku_id = ?', [sku.id]);
}

export async function deleteSkus(sql: Sql, skuIds: readonly SkuId[]): Promise<void> {
  for (const table of ['sku_image', 'sku_attr_value', 'sku_sale_attr_value'])
    await deleteAmong(sql, table, 'sku_id', skuIds);
  await deleteAmong(sql, 'sku_info', 'id', skuIds);
}
