/** Undoes what an import did to everything but SKUs: categories, brands, attributes, and SPUs with their parts. */
import { GMALL_UNIQUE_NAMES, withIdInName } from '@huojia/contracts';
import { randomUUID } from 'node:crypto';
import { noteChanged } from '../../gmall/references';
import { updateEach } from '../../storage/bulk-statements';
import { digestOfImage, readImages, SPU_PARTS, TABLES, type Image, type Table } from './images';
import type { Reversion, Undoing } from './undoing';

const PARENTS = TABLES.filter((table) => table !== 'sku_info');
/** A value or picture that stays is not worth a line of its own beside the SKU that keeps it. */
const isMinor = (table: Table): boolean =>
  SPU_PARTS.includes(table) || table === 'base_attr_value' || table === 'base_sale_attr';

/**
 * Deletes the rows that the import created, unless they have been changed or are in use.
 * @param isFinal false for a first pass, which frees names for the rows that are about to come back
 */
export async function removeCreatedParents(undoing: Undoing, isFinal: boolean): Promise<void> {
  const { sql, entry, changed } = undoing;
  const createdSpus = entry.created.filter(({ table }) => table === 'spu_info');
  const peopled = await sql.rowsIn<{ id: number }>(
    'SELECT DISTINCT spu_id AS id FROM sku_info WHERE spu_id IN (?)',
    createdSpus.map(({ id }) => id),
  );
  const isAsCreated = (change: (typeof createdSpus)[number]): boolean =>
    digestOfImage(undoing.imageOf(change) ?? {}) === change.digest;
  // A product that stays keeps its pictures and sale attributes.
  const stayingSpuIds = new Set<unknown>(
    [...peopled, ...createdSpus.filter((spu) => !isAsCreated(spu))].map(({ id }) => id),
  );

  for (const table of PARENTS.toReversed()) {
    const created = entry.created.filter((change) => change.table === table && undoing.imageOf(change));
    const removable = created.filter(
      (change) => isAsCreated(change) && !stayingSpuIds.has(undoing.imageOf(change)?.['spu_id']),
    );
    await removeUnused(
      undoing,
      table,
      removable.map(({ id }) => id),
    );
    if (!isFinal) continue;
    if (SPU_PARTS.includes(table))
      for (const change of removable) changed.spuIds.add(Number(undoing.imageOf(change)?.['spu_id']));
    if (isMinor(table)) continue;
    const left = await undoing.existing(
      table,
      created.map(({ id }) => id),
    );
    for (const change of created)
      if (left.has(change.id)) undoing.leave(change, isAsCreated(change) ? 'inUse' : 'changed');
  }
}

async function removeUnused({ sql }: Undoing, table: Table, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  if (table === 'spu_image')
    await sql.execute('UPDATE sku_image SET spu_img_id = NULL WHERE spu_img_id IN (?)', [ids]);
  // IGNORE skips a row that a foreign key holds. An attribute's category is no foreign key.
  const level = /^base_category(\d)$/.exec(table)?.[1];
  const hasNoAttributes = `AND id NOT IN (SELECT category_id FROM base_attr_info WHERE category_level = ${level})`;
  await sql.execute(`DELETE IGNORE FROM ${table} WHERE id IN (?) ${level ? hasNoAttributes : ''}`, [ids]);
}

/** Gives the sale values that could not come back, each with the id of the namesake that holds its place. */
export async function restoreParents(undoing: Undoing): Promise<Map<number, number>> {
  const { sql, entry, changed } = undoing;
  const namesakes = new Map<number, number>();
  for (const table of PARENTS) {
    const reversions = await undoing.reversionsIn(table);
    if (table === 'spu_info')
      await updateEach(
        sql,
        table,
        reversions.map(({ id, fields }) => ({ id, columns: fields })),
      );
    else await revertNamed(undoing, table, reversions);
    for (const { id, now } of reversions) noteChanged(changed, table, { id, ...now });

    const deleted = entry.deleted.filter((change) => change.table === table && !undoing.imageOf(change));
    const rows = deleted.map(({ id, before }): Image => ({ id, ...before }));
    await undoing.insertWherePossible(table, await withoutRepeatedPictures(undoing, table, rows));
    const back = await undoing.existing(
      table,
      deleted.map(({ id }) => id),
    );
    for (const change of deleted) {
      const { id, before } = change;
      if (SPU_PARTS.includes(table)) changed.spuIds.add(Number(before['spu_id']));
      if (back.has(id)) continue;
      if (!isMinor(table)) undoing.leave(change, 'blocked', null, before);
      if (table !== 'spu_sale_attr_value') continue;
      const namesake = await sql.first<{ id: number }>(
        'SELECT id FROM spu_sale_attr_value WHERE spu_id = ? AND base_sale_attr_id = ? AND sale_attr_value_name = ?',
        [before['spu_id'], before['base_sale_attr_id'], before['sale_attr_value_name']],
      );
      if (namesake) namesakes.set(id, namesake.id);
    }
  }
  return namesakes;
}

/** Staff may have put a picture back themselves, and no key says so. */
async function withoutRepeatedPictures({ sql }: Undoing, table: Table, rows: Image[]): Promise<Image[]> {
  if (table !== 'spu_image' && table !== 'spu_poster') return rows;
  const keyOf = (row: Image): string => JSON.stringify([row['spu_id'], row['img_url']]);
  const stored = await readImages(
    sql,
    table,
    'spu_id',
    rows.map((row) => row['spu_id']),
  );
  const held = new Set([...stored.values()].map(keyOf));
  return rows.filter((row) => !held.has(keyOf(row)));
}

/** One by one, since a unique name may have been taken since. */
async function revertNamed(undoing: Undoing, table: Table, reversions: readonly Reversion[]): Promise<void> {
  const { sql } = undoing;
  const [nameColumn] = GMALL_UNIQUE_NAMES[table] ?? [];
  const trySet = async (id: number, fields: Image): Promise<boolean> => {
    const entries = Object.entries(fields);
    await sql.execute(`UPDATE IGNORE ${table} SET ${entries.map(() => '?? = ?').join()} WHERE id = ?`, [
      ...entries.flat(),
      id,
    ]);
    const image = (await readImages(sql, table, 'id', [id])).get(id);
    return entries.every(([column, value]) => image?.[column] === value);
  };
  // By way of other names, so that two rows can trade theirs.
  const renamed = reversions.filter(({ fields }) => nameColumn && nameColumn in fields);
  for (const { id } of renamed) await trySet(id, { [String(nameColumn)]: randomUUID() });
  for (const { id, now, fields } of reversions) {
    if (await trySet(id, fields)) continue;
    undoing.leave({ table, id }, 'blocked', Object.keys(fields).join());
    if (!nameColumn || (await trySet(id, { [nameColumn]: now[nameColumn] }))) continue;
    await trySet(id, { [nameColumn]: withIdInName(now[nameColumn], id) });
  }
}
