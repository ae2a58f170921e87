/** What keeps the catalogue sound when a SKU is saved. Each check names the field at fault. */
import { LIMITS, Rejection, type SkuFields, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { lockKeys } from '../outbox/catalogue-writer';
import { JOIN_SALE_ATTR } from '../spus/spus.repository';
import type { AttributeValue, StoredSku } from './sku-rows';

export async function checkBrandAndCategory(
  sql: Sql,
  sku: Pick<SkuFields, 'tmId' | 'category3Id'>,
): Promise<Rejection | undefined> {
  const lacks = async (table: string, id: number | null | undefined): Promise<boolean> =>
    id != null && !(await sql.first('SELECT id FROM ?? WHERE id = ?', [table, id]));

  if (await lacks('base_trademark', sku.tmId))
    return new Rejection(`tmId: there is no brand ${String(sku.tmId)}`);
  if (await lacks('base_category3', sku.category3Id)) {
    return new Rejection(`category3Id: there is no third-level category ${String(sku.category3Id)}`);
  }
  return undefined;
}

export async function checkReferences(
  sql: Sql,
  sku: SkuFields,
  spuId: number,
  stored: StoredSku | undefined,
): Promise<Rejection | undefined> {
  return (
    (await checkBrandAndCategory(sql, sku)) ??
    (await checkSpuImages(sql, sku, spuId)) ??
    (spuId === stored?.spuId ? undefined : await checkRoomInSpu(sql, spuId)) ??
    (sku.skuCode && sku.skuCode !== stored?.skuCode ? await checkCodeIsFree(sql, sku.skuCode) : undefined)
  );
}

async function checkSpuImages(sql: Sql, sku: SkuFields, spuId: number): Promise<Rejection | undefined> {
  const named = sku.skuImageList?.flatMap(({ spuImgId }) => spuImgId ?? []) ?? [];
  const images = await sql.rowsIn<{ id: number; spuId: number }>(
    'SELECT id, spu_id AS spuId FROM spu_image WHERE id IN (?)',
    named,
  );
  const foreign = named.find((id) => !images.some((image) => image.id === id && image.spuId === spuId));
  return foreign === undefined
    ? undefined
    : new Rejection(`skuImageList: SPU ${spuId} has no image ${foreign}`);
}

async function checkRoomInSpu(sql: Sql, spuId: number): Promise<Rejection | undefined> {
  const last = await sql.first('SELECT id FROM sku_info WHERE spu_id = ? LIMIT 1 OFFSET ?', [
    spuId,
    LIMITS.skusPerSpu - 1,
  ]);
  return last
    ? new Rejection(`spuId: SPU ${spuId} already has ${LIMITS.skusPerSpu} SKUs, the most allowed`)
    : undefined;
}

async function checkCodeIsFree(sql: Sql, skuCode: string): Promise<Rejection | undefined> {
  await lockKeys(sql);
  const holder = await sql.first<{ id: SkuId }>('SELECT id FROM sku_info WHERE sku_code = ? LIMIT 1', [
    skuCode,
  ]);
  return holder && new Rejection(`skuCode: SKU ${holder.id} already has the code ${skuCode}`);
}

/** Every value must be known, belong to the attribute named with it, and be that attribute's only one. */
function checkChoices(
  field: string,
  choices: readonly { attrId?: number; valueId: number }[],
  known: readonly AttributeValue[],
  unknown: (valueId: number) => string,
): Rejection | undefined {
  const chosenAttributes = new Set<number>();
  for (const { attrId, valueId } of choices) {
    const owner = known.find((value) => value.valueId === valueId)?.attrId;
    if (owner === undefined) return new Rejection(`${field}: ${unknown(valueId)}`);
    if (attrId !== undefined && attrId !== owner) {
      return new Rejection(`${field}: value ${valueId} belongs to attribute ${owner}, not ${attrId}`);
    }
    if (chosenAttributes.has(owner))
      return new Rejection(`${field}: attribute ${owner} is given more than once`);
    chosenAttributes.add(owner);
  }
  return undefined;
}

export async function checkAttributes(
  sql: Sql,
  choices: NonNullable<SkuFields['skuAttrValueList']>,
): Promise<AttributeValue[] | Rejection> {
  const known = await sql.rowsIn<AttributeValue>(
    'SELECT attr_id AS attrId, id AS valueId FROM base_attr_value WHERE id IN (?)',
    choices.map(({ valueId }) => valueId),
  );
  return (
    checkChoices('skuAttrValueList', choices, known, (id) => `there is no attribute value ${id}`) ?? known
  );
}

/** Gives the ids of the sale values. */
export async function checkVariant(
  sql: Sql,
  chosen: NonNullable<SkuFields['skuSaleAttrValueList']>,
  spuId: number,
  skuId: SkuId | undefined,
): Promise<number[] | Rejection> {
  const field = 'skuSaleAttrValueList';
  const choices = chosen.map(({ saleAttrId, saleAttrValueId }) => ({
    attrId: saleAttrId,
    valueId: saleAttrValueId,
  }));
  const valueIds = choices.map(({ valueId }) => valueId);
  if (valueIds.length === 0) return valueIds;

  const known = await sql.rows<AttributeValue>(
    `SELECT a.id AS attrId, v.id AS valueId FROM spu_sale_attr_value v ${JOIN_SALE_ATTR}
     WHERE v.spu_id = ? AND v.id IN (?)`,
    [spuId, valueIds],
  );
  const refusal = checkChoices(field, choices, known, (id) => `SPU ${spuId} has no sale value ${id}`);
  if (refusal) return refusal;

  const holders = await sql.rows<{ id: SkuId }>(
    `SELECT sku_id AS id FROM sku_sale_attr_value WHERE spu_id = ?
     GROUP BY sku_id HAVING COUNT(*) = ? AND SUM(sale_attr_value_id IN (?)) = COUNT(*)`,
    [spuId, valueIds.length, valueIds],
  );
  // One that came from gmall with a twin can still be edited.
  const [twin] = holders.some(({ id }) => id === skuId) ? [] : holders;
  return twin ? new Rejection(`${field}: SKU ${twin.id} is already this variant`) : valueIds;
}
