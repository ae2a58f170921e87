import type { Sql } from '@huojia/platform/mysql';
import { pickBy, uniq, uniqBy } from 'es-toolkit';
import { deleteAmong, insertEach, present, updateEach, type Columns } from '../../storage/bulk-statements';
import type { Creation, Plan, Update } from '../planning/plan-batch';
import type { SkuState } from '../planning/sku-state';
import type { Ids } from './resolve-names';

const sharedColumns = (sku: SkuState, ids: Ids): Columns => ({
  spu_name: sku.title,
  tm_id: ids.brand(sku.brand),
  category3_id: ids.categories(sku.category)[2],
});

/** Creates the SPUs that the given SKUs are to join, and gives a way to each one's id. */
export async function createSpus(
  sql: Sql,
  joiners: readonly Creation[],
  stored: Plan['spuIds'],
  ids: Ids,
): Promise<(joiner: Creation) => number> {
  // A SKU without a product is a family of its own.
  const familyOf = (joiner: Creation): string | Creation => joiner.after.product ?? joiner;
  const spuIds = new Map<string | Creation, number>(stored);
  const founders = uniqBy(joiners, familyOf).filter((joiner) => !spuIds.has(familyOf(joiner)));
  const created = await insertEach(sql, 'spu_info', founders, ({ after }) => ({
    spu_code: after.product,
    ...sharedColumns(after, ids),
  }));
  for (const [founder, spuId] of created) spuIds.set(familyOf(founder), spuId);
  return (joiner) => present(spuIds.get(familyOf(joiner)));
}

/** An SPU takes its name, brand and category from its first SKU, and follows it until staff set their own. */
export async function followFirstSkus(sql: Sql, updates: readonly Update[], ids: Ids): Promise<void> {
  const leading = updates.filter(
    ({ fields }) =>
      !fields.includes('product') && fields.some((field) => ['title', 'brand', 'category'].includes(field)),
  );
  const spus = await sql.rowsIn<Columns & { id: number; firstSkuId: number }>(
    `SELECT p.id, p.spu_name, p.tm_id, p.category3_id,
       (SELECT MIN(k.id) FROM sku_info k WHERE k.spu_id = p.id) AS firstSkuId
     FROM spu_info p WHERE p.id IN (?)`,
    uniq(leading.map(({ before }) => before.spuId)),
  );
  const ledBy = new Map(spus.map((spu) => [spu.firstSkuId, spu]));
  const changes = leading.flatMap(({ before, after }) => {
    const spu = ledBy.get(before.id);
    const old = sharedColumns(before, ids);
    const columns = pickBy(
      sharedColumns(after, ids),
      (value, column) => spu?.[column] === old[column] && value !== old[column],
    );
    return Object.keys(columns).length > 0 ? [{ id: before.spuId, columns }] : [];
  });
  await updateEach(sql, 'spu_info', changes);
}

/** Removes SPUs that their last SKU has left, unless staff put something of their own there. */
export async function removeEmptied(sql: Sql, spuIds: readonly number[]): Promise<void> {
  const holdsNothing = ['sku_info', 'spu_image', 'spu_poster', 'spu_sale_attr']
    .map((table) => `NOT EXISTS (SELECT 1 FROM ${table} held WHERE held.spu_id = p.id)`)
    .join(' AND ');
  const emptied = await sql.rowsIn<{ id: number }>(
    `SELECT p.id FROM spu_info p WHERE p.id IN (?) AND p.description IS NULL AND ${holdsNothing}`,
    spuIds,
  );
  await deleteAmong(
    sql,
    'spu_info',
    'id',
    emptied.map(({ id }) => id),
  );
}
