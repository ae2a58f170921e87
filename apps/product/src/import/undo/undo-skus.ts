/** Undoes what an import did to SKUs. */
import type { SkuId, SkuRevision } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { pickBy, uniq } from 'es-toolkit';
import { heldBySales } from '../../allotments/held-by-sales';
import { offerOf } from '../../gmall/offers';
import { noteChanged } from '../../gmall/references';
import { recordChanges } from '../../history/record-changes';
import { deleteSkus } from '../../skus/sku-rows';
import { readRevisions } from '../../snapshots/snapshots.repository';
import { deleteAmong, updateEach } from '../../storage/bulk-statements';
import { digestOfImage, readImages, type Image, type Picture } from './images';
import type { Reversion, Undoing } from './undoing';

const table = 'sku_info';
const ATTRIBUTE = 'attr:';
const columnsOf = (image: Image): Image =>
  pickBy(image, (_, field) => field !== 'pictures' && !field.startsWith(ATTRIBUTE));

/** Deletes SKUs, and gives revisions that search passes once it has dropped them. */
export async function deleteAndGiveRevisions(sql: Sql, skuIds: readonly SkuId[]): Promise<SkuRevision[]> {
  // A deleted SKU's document gets the time of its refresh, which is later than this.
  const revisions = await readRevisions(sql, skuIds);
  await deleteSkus(sql, skuIds);
  return revisions.map(({ id, revision }) => ({ id, revision: revision + 1 }));
}

/** @param repicked the SKUs whose sale values staff have changed since */
export async function removeCreatedSkus(
  undoing: Undoing,
  repicked: ReadonlySet<SkuId>,
): Promise<SkuRevision[]> {
  const created = undoing.entry.created.filter((change) => change.table === table);
  const inSales = await heldBySales(
    undoing.sql,
    created.map(({ id }) => id),
  );
  const removable: SkuId[] = [];
  for (const change of created) {
    const now = undoing.imageOf(change);
    if (!now) continue;
    if (inSales.has(change.id)) undoing.leave(change, 'inSale');
    else if (digestOfImage(now) !== change.digest || repicked.has(change.id))
      undoing.leave(change, 'changed');
    else {
      removable.push(change.id);
      noteChanged(undoing.changed, table, { id: change.id, ...now });
    }
  }
  return deleteAndGiveRevisions(undoing.sql, removable);
}

export async function revertSkus(undoing: Undoing): Promise<SkuId[]> {
  const { sql, changed } = undoing;
  const reversions = (await undoing.reversionsIn(table)).filter((each) => keepShelfRule(undoing, each));
  const moverIds = reversions.filter(({ fields }) => 'spu_id' in fields).map(({ id }) => id);
  await deleteAmong(sql, 'sku_sale_attr_value', 'sku_id', moverIds);
  if (moverIds.length > 0)
    await sql.execute('UPDATE sku_image SET spu_img_id = NULL WHERE sku_id IN (?)', [moverIds]);
  await updateEach(
    sql,
    table,
    reversions.map(({ id, fields }) => ({ id, columns: columnsOf(fields) })),
  );
  await writeChildren(undoing, reversions);
  await recordChanges(
    sql,
    reversions.map(({ id, now, fields }) => ({
      id,
      before: offerOf(now),
      after: offerOf({ ...now, ...fields }),
    })),
  );
  for (const { id, now, fields } of reversions)
    for (const image of [now, { ...now, ...fields }]) noteChanged(changed, table, { id, ...image });
  return reversions.map(({ id }) => id);
}

/**
 * Half of a change must not leave a SKU on sale at a price of zero, or waiting for a price that it has been given
 * since. False when nothing is left to put back.
 */
function keepShelfRule(undoing: Undoing, { id, now, fields, before }: Reversion): boolean {
  const { price, onSale } = offerOf({ ...now, ...fields });
  if (fields['awaits_price'] === 1 && price > 0 && 'price' in before && !('price' in fields))
    Object.assign(fields, { is_sale: 1, awaits_price: 0 });
  if (onSale && price === 0) {
    undoing.leave({ table, id }, 'blocked', 'price' in fields ? 'price' : 'is_sale');
    for (const field of ['price', 'is_sale', 'awaits_price']) Reflect.deleteProperty(fields, field);
  }
  return Object.keys(fields).length > 0;
}

export async function restoreSkus(undoing: Undoing): Promise<SkuId[]> {
  const deleted = undoing.entry.deleted.filter(
    (change) => change.table === table && !undoing.imageOf(change),
  );
  await undoing.insertWherePossible(
    table,
    deleted.map(({ id, before }) => ({ id, ...columnsOf(before) })),
  );
  const back = await undoing.existing(
    table,
    deleted.map(({ id }) => id),
  );
  const restored = deleted.filter(({ id }) => back.has(id));
  for (const change of deleted)
    if (!back.has(change.id)) undoing.leave(change, 'blocked', null, change.before);
  await writeChildren(
    undoing,
    restored.map(({ id, before }) => ({ id, now: before, fields: before, before })),
  );
  for (const { id, before } of restored) noteChanged(undoing.changed, table, { id, ...before });
  return [...back];
}

async function writeChildren(undoing: Undoing, skus: readonly Reversion[]): Promise<void> {
  const { sql } = undoing;
  const pictured = skus.filter(({ fields }) => 'pictures' in fields);
  const spuIdOf = ({ now, fields }: Reversion): unknown => fields['spu_id'] ?? now['spu_id'];
  const spuImages = await readImages(sql, 'spu_image', 'spu_id', uniq(pictured.map(spuIdOf)));
  const spuImageIds = new Map(
    [...spuImages].map(([id, image]) => [[image['spu_id'], image['img_url']].join(), id]),
  );
  await deleteAmong(
    sql,
    'sku_image',
    'sku_id',
    pictured.map(({ id }) => id),
  );
  await sql.insertRows(
    'sku_image',
    pictured.flatMap((sku) =>
      (sku.fields['pictures'] as Picture[]).map((picture) => ({
        ...picture,
        sku_id: sku.id,
        spu_img_id: spuImageIds.get([spuIdOf(sku), picture.img_url].join()) ?? null,
      })),
    ),
  );

  const links = skus.flatMap(({ id, fields }) =>
    Object.keys(fields)
      .filter((field) => field.startsWith(ATTRIBUTE))
      .map((field) => ({
        sku_id: id,
        attr_id: Number(field.slice(ATTRIBUTE.length)),
        value_id: fields[field],
      })),
  );
  const stored = await sql.rowsIn<{ id: number; sku_id: number; attr_id: number }>(
    'SELECT id, sku_id, attr_id FROM sku_attr_value WHERE sku_id IN (?)',
    uniq(links.map((link) => link.sku_id)),
  );
  const values = await readImages(
    sql,
    'base_attr_value',
    'id',
    uniq(links.map((link) => link.value_id ?? 0)),
  );
  const possible = links.filter((link) => {
    const exists = link.value_id === null || values.get(Number(link.value_id))?.['attr_id'] === link.attr_id;
    if (!exists) undoing.leave({ table, id: link.sku_id }, 'blocked', `${ATTRIBUTE}${link.attr_id}`);
    return exists;
  });
  const keyOf = (link: { sku_id: number; attr_id: number }): string => `${link.sku_id} ${link.attr_id}`;
  const replaced = new Set(possible.map(keyOf));
  await deleteAmong(
    sql,
    'sku_attr_value',
    'id',
    stored.filter((link) => replaced.has(keyOf(link))).map(({ id }) => id),
  );
  await sql.insertRows(
    'sku_attr_value',
    possible.filter((link) => link.value_id !== null),
  );
}
