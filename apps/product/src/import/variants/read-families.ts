import type { ImportAttribute, SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { groupBy, uniq } from 'es-toolkit';
import { JOIN_SALE_ATTR } from '../../spus/spus.repository';
import { present } from '../../storage/bulk-statements';
import { readAttributes } from '../planning/read-details';
import type { Variant } from './derive-variants';

interface OfSpu {
  id: number;
  spuId: number;
}
type SaleAttributeRow = OfSpu & { name: string; baseName: string; baseId: number; isDerived: 0 | 1 };
type SaleValueRow = OfSpu & { name: string; value: string };
type ChoiceRow = SaleValueRow & { skuId: SkuId };

/** The SKUs that this batch has just written, with their attributes, which therefore need no reading. */
export type Imported = ReadonlyMap<
  SkuId,
  {
    attrs: readonly ImportAttribute[];
    options?: readonly ImportAttribute[];
    optionNames: ReadonlySet<string>;
  }
>;

/** An SPU's SKUs and sale attributes as they are stored. */
export interface Family {
  spuId: number;
  skus: Variant[];
  /** Its sale attributes that staff or a file's option columns made. */
  staffNames: string[];
  attributes: SaleAttributeRow[];
  values: SaleValueRow[];
  choices: ChoiceRow[];
}

export async function readFamilies(
  sql: Sql,
  spuIds: readonly number[],
  imported: Imported,
): Promise<Family[]> {
  const skus = await sql.rowsIn<OfSpu & Pick<Variant, 'title' | 'code' | 'barcode'>>(
    `SELECT id, spu_id AS spuId, sku_name AS title, sku_code AS code, barcode
     FROM sku_info WHERE spu_id IN (?) ORDER BY spu_id, id`,
    spuIds,
  );
  const attributes = await sql.rowsIn<SaleAttributeRow>(
    `SELECT STRAIGHT_JOIN a.id, a.spu_id AS spuId, a.sale_attr_name AS name, b.id AS baseId, b.name AS baseName,
       a.is_derived AS isDerived
     FROM spu_sale_attr a JOIN base_sale_attr b ON b.id = a.base_sale_attr_id WHERE a.spu_id IN (?) ORDER BY a.id`,
    spuIds,
  );
  const variedIds = [...new Set(attributes.map(({ spuId }) => spuId))];
  const values = await sql.rowsIn<SaleValueRow>(
    `SELECT v.id, v.spu_id AS spuId, a.sale_attr_name AS name, v.sale_attr_value_name AS value
     FROM spu_sale_attr_value v ${JOIN_SALE_ATTR} WHERE v.spu_id IN (?)`,
    variedIds,
  );
  const links = await sql.rowsIn<{ id: number; skuId: SkuId; valueId: number }>(
    'SELECT id, sku_id AS skuId, sale_attr_value_id AS valueId FROM sku_sale_attr_value WHERE spu_id IN (?)',
    variedIds,
  );
  const valueById = new Map(values.map((value) => [value.id, value]));
  const choices = links.map(({ id, skuId, valueId }) => ({ ...present(valueById.get(valueId)), id, skuId }));

  const otherIds = skus.map(({ id }) => id).filter((id) => !imported.has(id));
  const held = groupBy(await readAttributes(sql, otherIds), ({ skuId }) => skuId);
  const chosen = groupBy(choices, ({ skuId }) => skuId);
  const staffAttributesOf = bySpu(attributes.filter(({ isDerived }) => !isDerived));
  // A file may go on calling a sale attribute by the name that it had before staff changed it.
  const asStaffCallThem = (spuId: number, given: readonly ImportAttribute[] = []): ImportAttribute[] =>
    given.map(({ name, value }) => ({
      name: staffAttributesOf(spuId).find(({ baseName }) => baseName === name)?.name ?? name,
      value,
    }));
  const variants = skus.map((sku) => {
    const { attrs = held[sku.id], options, optionNames } = imported.get(sku.id) ?? {};
    const staffNames = staffAttributesOf(sku.spuId).map(({ name }) => name);
    const kept = chosen[sku.id]?.filter(
      ({ name }) => !options || !optionNames?.has(name) || !staffNames.includes(name),
    );
    return {
      ...sku,
      attributes: byName(asStaffCallThem(sku.spuId, attrs)),
      choices: byName([...(kept ?? []), ...asStaffCallThem(sku.spuId, options)]),
      isImported: imported.has(sku.id),
      stated: options && optionNames,
    };
  });

  const [skusOf, attributesOf, valuesOf, choicesOf] = [
    bySpu(variants),
    bySpu(attributes),
    bySpu(values),
    bySpu(choices),
  ];
  return spuIds.map((spuId) => ({
    spuId,
    skus: skusOf(spuId),
    staffNames: uniq(
      [
        ...staffAttributesOf(spuId),
        ...skusOf(spuId).flatMap(({ id }) => asStaffCallThem(spuId, imported.get(id)?.options)),
      ].map(({ name }) => name),
    ),
    attributes: attributesOf(spuId),
    values: valuesOf(spuId),
    choices: choicesOf(spuId),
  }));
}

function bySpu<Row extends OfSpu>(rows: readonly Row[]): (spuId: number) => Row[] {
  const groups = groupBy(rows, ({ spuId }) => spuId);
  return (spuId) => groups[spuId] ?? [];
}

function byName(values: readonly ImportAttribute[] = []): Map<string, string> {
  return new Map(values.map(({ name, value }) => [name, value]));
}
