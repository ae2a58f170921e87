import { setTimeout as sleep } from 'node:timers/promises';
import { skuWrites, type EditContext, type EditKind, type EditResult } from './edit';
import { NAME_COLUMNS, type NamedTable } from './edit-targets';
import type { Value } from './write-ledger';

const SET_PRICE = 'UPDATE sku_info SET price = ? WHERE id IN (?)';
/** This is enough rows for change capture to use the bulk queue, where they race with single edits. */
const BULK_ROWS = 150;

async function reprice(
  { sql, targets }: EditContext,
  ids: number[],
  { holdMs = 0, ending }: { holdMs?: number; ending?: 'ROLLBACK' } = {},
): Promise<EditResult> {
  const price = targets.nextPrice();
  const outcome = await sql.transaction(async (execute) => {
    await execute(SET_PRICE, price, ids);
    if (holdMs > 0) await sleep(holdMs);
  }, ending);
  return { outcome, writes: ids.flatMap((id) => skuWrites(id, { price })) };
}

async function setColumn(
  { sql }: EditContext,
  table: string,
  id: number,
  column: string,
  value: Value,
  field = column,
): Promise<EditResult> {
  const outcome = await sql.transaction((execute) =>
    execute('UPDATE ?? SET ?? = ? WHERE id = ?', table, column, value, id),
  );
  return { outcome, writes: [{ row: `${table} ${id}`, field, value }] };
}

const renames = (Object.keys(NAME_COLUMNS) as NamedTable[]).map((table): [string, EditKind] => [
  `rename in ${table}`,
  {
    weight: table === 'spu_sale_attr_value' ? 10 : 1,
    run: (context) =>
      setColumn(
        context,
        table,
        context.targets.pickId(table),
        NAME_COLUMNS[table],
        context.targets.nextName(),
      ),
  },
]);

export const SQL_EDITS: Record<string, EditKind> = {
  ...Object.fromEntries(renames),
  'price by SQL': { weight: 280, run: (context) => reprice(context, [context.targets.pickSku()]) },
  'a few rows': { weight: 20, run: (context) => reprice(context, context.targets.pickSkus(5)) },
  'many rows': { weight: 1, run: (context) => reprice(context, context.targets.pickSkus(BULK_ROWS)) },
  // This transaction is held open, so that edits which begin after it commit before it.
  'late commit': {
    weight: 20,
    run: (context) =>
      reprice(context, [context.targets.pickSku()], { holdMs: context.targets.random.int(50, 800) }),
  },
  rollback: {
    weight: 20,
    run: (context) => reprice(context, [context.targets.pickSku()], { holdMs: 50, ending: 'ROLLBACK' }),
  },
  'shelf by SQL': {
    weight: 40,
    run: (context) =>
      setColumn(
        context,
        'sku_info',
        context.targets.pickSku(),
        'is_sale',
        context.targets.pickIsSale(),
        'isSale',
      ),
  },
  'brand of a SKU': {
    weight: 20,
    run: (context) =>
      setColumn(
        context,
        'sku_info',
        context.targets.pickSku(),
        'tm_id',
        context.targets.pickId('base_trademark'),
        'tmId',
      ),
  },
  'moved category': {
    weight: 1,
    run(context) {
      const { targets } = context;
      return setColumn(
        context,
        'base_category3',
        targets.pickId('base_category3'),
        'category2_id',
        targets.pickId('base_category2'),
      );
    },
  },
  'attribute row': {
    weight: 50,
    async run({ sql, targets }) {
      const id = targets.pickSku();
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
    weight: 20,
    async run({ sql, targets }) {
      const id = targets.pickSku();
      const images = `/files/${targets.nextPrice()}.png`;
      const outcome = await sql.transaction(async (execute) => {
        await execute('DELETE FROM sku_image WHERE sku_id = ?', id);
        await execute('INSERT INTO sku_image (sku_id, img_url) VALUES (?)', [id, images]);
      });
      return { outcome, writes: skuWrites(id, { images }) };
    },
  },
  insert: {
    weight: 10,
    async run({ sql, targets }) {
      const spuId = targets.pickId('spu_info');
      const skuName = targets.nextName();
      const price = targets.nextPrice();
      const tmId = targets.pickId('base_trademark');
      let id = 0;
      const outcome = await sql.transaction(async (execute) => {
        const statement = `INSERT INTO sku_info (spu_id, sku_name, price, tm_id, category3_id, is_sale)
          SELECT id, ?, ?, ?, category3_id, 1 FROM spu_info WHERE id = ?`;
        id = (await execute(statement, skuName, price, tmId, spuId)).insertId;
      });
      if (outcome !== 'acknowledged') return { outcome, writes: [] };
      targets.addSku(id);
      return { outcome, writes: skuWrites(id, { spuId, skuName, price, tmId, isSale: 1, exists: true }) };
    },
  },
  'hard delete': {
    weight: 12,
    async run({ sql, targets }) {
      const id = targets.pickSku();
      const outcome = await sql.transaction(async (execute) => {
        for (const table of ['sku_image', 'sku_attr_value', 'sku_sale_attr_value'])
          await execute('DELETE FROM ?? WHERE sku_id = ?', table, id);
        await execute('DELETE FROM sku_info WHERE id = ?', id);
      });
      if (outcome === 'undone') return { outcome, writes: [] };
      targets.removeSku(id);
      return { outcome, writes: skuWrites(id, { exists: false }) };
    },
  },
};
