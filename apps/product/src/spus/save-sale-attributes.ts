import { Rejection, type SaleAttrInput } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { findOrCreate, updateEach } from '../storage/bulk-statements';
import { saveValueList } from '../storage/value-list';

const FIELD = 'spuSaleAttrList';

/** Makes an SPU's sale attributes the wanted ones. Hold `lockKeys`. */
export async function saveSaleAttributes(
  sql: Sql,
  spuId: number,
  wanted: readonly SaleAttrInput[],
): Promise<Rejection | undefined> {
  const stored = await sql.rows<{ id: number; baseId: number; name: string }>(
    'SELECT id, base_sale_attr_id AS baseId, sale_attr_name AS name FROM spu_sale_attr WHERE spu_id = ?',
    [spuId],
  );
  const saveValues = (
    baseId: number,
    values: SaleAttrInput['spuSaleAttrValueList'] = [],
  ): ReturnType<typeof saveValueList> =>
    saveValueList(
      sql,
      {
        table: 'spu_sale_attr_value',
        nameColumn: 'sale_attr_value_name',
        owner: { spu_id: spuId, base_sale_attr_id: baseId },
        field: FIELD,
      },
      values.map(({ id, saleAttrValueName }) => ({ id, name: saleAttrValueName })),
    );

  const kept = new Map<number, string>();
  for (const attribute of wanted) {
    const base = await baseOf(sql, attribute);
    if (base instanceof Rejection) return base;
    const before = stored.find(({ baseId }) => baseId === base.id);
    const name = attribute.saleAttrName ?? before?.name ?? base.name;
    if (kept.has(base.id) || [...kept.values()].includes(name))
      return new Rejection(`${FIELD}: ${name} is given more than once`);
    kept.set(base.id, name);
    if (!before)
      await sql.insertRows('spu_sale_attr', [
        { spu_id: spuId, base_sale_attr_id: base.id, sale_attr_name: name },
      ]);

    const values =
      attribute.spuSaleAttrValueList && (await saveValues(base.id, attribute.spuSaleAttrValueList));
    if (values instanceof Rejection) return values;
    // Once staff have changed what an import derived, the next import must leave it alone.
    if (before && (name !== before.name || values?.isChanged)) {
      await updateEach(sql, 'spu_sale_attr', [
        { id: before.id, columns: { sale_attr_name: name, is_derived: false } },
      ]);
    }
  }

  for (const { id, baseId } of stored.filter((attribute) => !kept.has(attribute.baseId))) {
    const emptied = await saveValues(baseId);
    if (emptied instanceof Rejection) return emptied;
    await sql.execute('DELETE FROM spu_sale_attr WHERE id = ?', [id]);
  }
  return undefined;
}

async function baseOf(
  sql: Sql,
  { baseSaleAttrId, saleAttrName: name }: SaleAttrInput,
): Promise<{ id: number; name: string } | Rejection> {
  if (baseSaleAttrId !== undefined) {
    const base = await sql.first<{ id: number; name: string }>(
      'SELECT id, name FROM base_sale_attr WHERE id = ?',
      [baseSaleAttrId],
    );
    return base ?? new Rejection(`${FIELD}: there is no base sale attribute ${baseSaleAttrId}`);
  }
  if (name === undefined) return new Rejection(`${FIELD}: each needs a baseSaleAttrId or a saleAttrName`);
  return { id: (await findOrCreate(sql, 'base_sale_attr', [{ name }]))({ name }), name };
}
