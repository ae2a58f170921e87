import { setTimeout as sleep } from 'node:timers/promises';
import { skuWrites, type Edited, type EditKind, type Means } from './edit';
import type { Value } from './ledger';
import { NAME_COLUMNS, type NamedTable } from './targets';

const SET_PRICE = 'UPDATE sku_info SET price = ? WHERE id IN (?)';
/** Enough for capture to send them down the bulk lane, where they race with single edits. */
const BULK_ROWS = 150;

async function reprice(
  { sql, targets }: Means,
  ids: number[],
  { holdMs = 0, ending }: { holdMs?: number; ending?: 'ROLLBACK' } = {},
): Promise<Edited> {
  const price = targets.price();
  const outcome = await sql.transaction(async (execute) => {
    await execute(SET_PRICE, price, ids);
    if (holdMs > 0) await sleep(holdMs);
  }, ending);
  return { outcome, writes: ids.flatMap((id) => skuWrites(id, { price })) };
}

async function setColumn(
  { sql }: Means,
  table: string,
  id: number,
  column: string,
  value: Value,
  field = column,
): Promise<Edited> {
  const outcome = await sql.transaction((execute) =>
    execute('UPDATE ?? SET ?? = ? WHERE id = ?', table, column, value, id),
  );
  return { outcome, writes: [{ row: `${table} ${id}`, field, value }] };
}

const renames = (Object.keys(NAME_COLUMNS) as NamedTable[]).map((table): [string, EditKind] => [
  `rename in ${table}`,
  {
    share: table === 'spu_sale_attr_value' ? 10 : 1,
    make: (means) =>
      setColumn(means, table, means.targets.any(table), NAME_COLUMNS[table], means.targets.name()),
  },
]);

export const SQL_EDITS: Record<string, EditKind> = {
  ...Object.fromEntries(renames),
  'price by SQL': { share: 280, make: (means) => reprice(means, [means.targets.sku()]) },
  'a few rows': { share: 20, make: (means) => reprice(means, means.targets.skus(5)) },
  'many rows': { share: 1, make: (means) => reprice(means, means.targets.skus(BULK_ROWS)) },
  // Edits that begin later commit before it.
  'late commit': {
    share: 20,
    make: (means) => reprice(means, [means.targets.sku()], { holdMs: means.targets.random.int(50, 800) }),
  },
  rollback: {
    share: 20,
    make: (means) => reprice(means, [means.targets.sku()], { holdMs: 50, ending: 'ROLLBACK' }),
  },
  'shelf by SQL': {
    share: 40,
    make: (means) =>
      setColumn(means, 'sku_info', means.targets.sku(), 'is_sale', means.targets.shelfState(), 'isSale'),
  },
  'brand of a SKU': {
    share: 20,
    make: (means) =>
      setColumn(means, 'sku_info', means.targets.sku(), 'tm_id', means.targets.any('base_trademark'), 'tmId'),
  },
  'moved category': {
    share: 1,
    make(means) {
      const { targets } = means;
      return setColumn(
        means,
        'base_category3',
        targets.any('base_category3'),
        'category2_id',
        targets.any('base_category2'),
      );
    },
  },
  'attribute row': {
    share: 50,
    async make({ sql, targets }) {
      const id = targets.sku();
      const { attrId, valueId } = targets.random.pick(targets.attributes.flat());
      const keeps = targets.random.int(0, 1) === 0;
      const outcome = await sql.transaction(async (execute) => {
        await execute('DELETE FROM sku_attr_value WHERE sku_id = ? AND attr_id = ?', id, attrId);
        if (keeps)
          await execute('INSERT INTO sku_attr_value (sku_id, attr_id, value_id) VALUES (?)', [
            id,
            attrId,
            valueId,
          ]);
      });
      return { outcome, writes: skuWrites(id, { [`attribute ${attrId}`]: keeps ? valueId : null }) };
    },
  },
  'image row': {
    share: 20,
    async make({ sql, targets }) {
      const [id, images] = [targets.sku(), `/files/${targets.price()}.png`];
      const outcome = await sql.transaction(async (execute) => {
        await execute('DELETE FROM sku_image WHERE sku_id = ?', id);
        await execute('INSERT INTO sku_image (sku_id, img_url) VALUES (?)', [id, images]);
      });
      return { outcome, writes: skuWrites(id, { images }) };
    },
  },
  insert: {
    share: 10,
    async make({ sql, targets }) {
      const [spuId, skuName, price] = [targets.any('spu_info'), targets.name(), targets.price()];
      const tmId = targets.any('base_trademark');
      let id = 0;
      const outcome = await sql.transaction(async (execute) => {
        const statement = `INSERT INTO sku_info (spu_id, sku_name, price, tm_id, category3_id, is_sale)
          SELECT id, ?, ?, ?, category3_id, 1 FROM spu_info WHERE id = ?`;
        id = (await execute(statement, skuName, price, tmId, spuId)).insertId;
      });
      if (outcome !== 'acknowledged') return { outcome, writes: [] };
      targets.add(id);
      return { outcome, writes: skuWrites(id, { spuId, skuName, price, tmId, isSale: 1, exists: true }) };
    },
  },
  'hard delete': {
    share: 12,
    async make({ sql, targets }) {
      const id = targets.sku();
      const outcome = await sql.transaction(async (execute) => {
        for (const table of ['sku_image', 'sku_attr_value', 'sku_sale_attr_value'])
          await execute('DELETE FROM ?? WHERE sku_id = ?', table, id);
        await execute('DELETE FROM sku_info WHERE id = ?', id);
      });
      if (outcome === 'undone') return { outcome, writes: [] };
      targets.forget(id);
      return { outcome, writes: skuWrites(id, { exists: false }) };
    },
  },
};
