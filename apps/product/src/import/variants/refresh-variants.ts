import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { differenceBy, partition, uniq, uniqBy } from 'es-toolkit';
import { deleteAmong, findOrCreate, insertEach, present, updateEach } from '../../storage/bulk-statements';
import { deriveVariants } from './derive-variants';
import { readFamilies, type Family, type Imported } from './read-families';

interface Attribute {
  spuId: number;
  name: string;
}
interface Value extends Attribute {
  value: string;
}
interface Choice extends Value {
  skuId: SkuId;
}

// The name's length marks where it ends and the value begins.
const attributeKey = ({ spuId, name }: Attribute): string => `${spuId} ${name.length} ${name}`;
const valueKey = (value: Value): string => attributeKey(value) + value.value;
const choiceKey = (choice: Choice): string => `${choice.skuId} ${valueKey(choice)}`;

const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);

/**
 * Brings the sale attributes of these SPUs in line with their stored SKUs, which may have come from any batch or
 * file. Only the difference is written, so values that stay keep their ids. Gives the SKUs whose choices changed.
 */
export async function refreshVariants(
  sql: Sql,
  spuIds: readonly number[],
  imported: Imported,
): Promise<SkuId[]> {
  const families = await readFamilies(sql, spuIds, imported);
  const storedAttributes = families.flatMap(({ attributes }) => attributes);
  const storedValues = families.flatMap(({ values }) => values);
  const storedChoices = families.flatMap(({ choices }) => choices);
  const choices = families.flatMap(wantedChoices);
  const values = uniqBy(choices, valueKey);
  const attributes = uniqBy(values, attributeKey);

  const stated = new Set(
    families.flatMap(({ spuId, staffNames }) => staffNames.map((name) => attributeKey({ spuId, name }))),
  );
  const [promoted, derived] = partition(
    storedAttributes.filter(({ isDerived }) => isDerived),
    (attribute) => stated.has(attributeKey(attribute)),
  );
  await updateEach(
    sql,
    'spu_sale_attr',
    promoted.map(({ id }) => ({ id, columns: { is_derived: false } })),
  );
  const derivedKeys = new Set(derived.map(attributeKey));
  const derivedValues = storedValues.filter((value) => derivedKeys.has(attributeKey(value)));
  const droppedChoices = differenceBy(storedChoices, choices, choiceKey);
  await deleteAmong(sql, 'sku_sale_attr_value', 'id', idsOf(droppedChoices));
  await deleteAmong(sql, 'spu_sale_attr_value', 'id', idsOf(differenceBy(derivedValues, values, valueKey)));
  await deleteAmong(sql, 'spu_sale_attr', 'id', idsOf(differenceBy(derived, attributes, attributeKey)));

  const newAttributes = differenceBy(attributes, storedAttributes, attributeKey);
  const baseIdOf = await findOrCreate(
    sql,
    'base_sale_attr',
    newAttributes.map(({ name }) => ({ name })),
  );
  await sql.insertRows(
    'spu_sale_attr',
    newAttributes.map(({ spuId, name }) => ({
      spu_id: spuId,
      base_sale_attr_id: baseIdOf({ name }),
      sale_attr_name: name,
      is_derived: !stated.has(attributeKey({ spuId, name })),
    })),
  );

  const baseIds = new Map(storedAttributes.map((attribute) => [attributeKey(attribute), attribute.baseId]));
  const newValues = await insertEach(
    sql,
    'spu_sale_attr_value',
    differenceBy(values, storedValues, valueKey),
    (value) => ({
      spu_id: value.spuId,
      base_sale_attr_id: baseIds.get(attributeKey(value)) ?? baseIdOf({ name: value.name }),
      sale_attr_value_name: value.value,
    }),
  );

  const valueIds = new Map(storedValues.map((value) => [valueKey(value), value.id]));
  for (const [value, id] of newValues) valueIds.set(valueKey(value), id);
  const newChoices = differenceBy(choices, storedChoices, choiceKey);
  await sql.insertRows(
    'sku_sale_attr_value',
    newChoices.map((choice) => ({
      spu_id: choice.spuId,
      sku_id: choice.skuId,
      sale_attr_value_id: present(valueIds.get(valueKey(choice))),
    })),
  );
  return uniq([...droppedChoices, ...newChoices].map(({ skuId }) => skuId));
}

function wantedChoices({ spuId, skus, staffNames, attributes }: Family): Choice[] {
  const formerNames = attributes.filter(({ isDerived }) => !isDerived).map(({ baseName }) => baseName);
  return [...deriveVariants(skus, staffNames, formerNames)].flatMap(([name, values]) =>
    [...values].map(([skuId, value]) => ({ spuId, skuId, name, value })),
  );
}
