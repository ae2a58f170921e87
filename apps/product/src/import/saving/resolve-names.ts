/** From the names in a file to ids, creating the brands, categories and attributes that are new. */
import type { CategoryNames, ImportAttribute } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { compact, groupBy, memoize, uniq, uniqBy } from 'es-toolkit';
import { findOrCreate, insertEach, present } from '../../storage/bulk-statements';
import type { SkuState } from '../planning/sku-state';

export interface Ids {
  brand(name: string | null): number | null;
  /** From the top level down. */
  categories(names: CategoryNames): [number, number, number];
}

/** A value that a SKU in that category is to hold. */
export interface WantedValue extends ImportAttribute {
  categoryIds: readonly number[];
}

interface AttributeRow {
  id: number;
  name: string;
  categoryId: number | null;
  level: number;
}

export async function resolveNames(
  sql: Sql,
  skus: readonly Pick<SkuState, 'brand' | 'category'>[],
): Promise<Ids> {
  const brandNames = uniq(compact(skus.map(({ brand }) => brand)));
  const brandId = await findOrCreate(
    sql,
    'base_trademark',
    brandNames.map((name) => ({ tm_name: name })),
  );

  const textOf = (names: CategoryNames): string => JSON.stringify(names);
  const paths = uniqBy(
    skus.map(({ category }) => category),
    textOf,
  );
  const first = ([name]: CategoryNames): { name: string } => ({ name });
  const firstId = await findOrCreate(sql, 'base_category1', paths.map(first));
  const second = (path: CategoryNames): { category1_id: number; name: string } => ({
    category1_id: firstId(first(path)),
    name: path[1],
  });
  const secondId = await findOrCreate(sql, 'base_category2', paths.map(second));
  const third = (path: CategoryNames): { category2_id: number; name: string } => ({
    category2_id: secondId(second(path)),
    name: path[2],
  });
  const thirdId = await findOrCreate(sql, 'base_category3', paths.map(third));

  return {
    brand: (name) => (name === null ? null : brandId({ tm_name: name })),
    categories: memoize(
      (path: CategoryNames): [number, number, number] => [
        firstId(first(path)),
        secondId(second(path)),
        thirdId(third(path)),
      ],
      { getCacheKey: textOf },
    ),
  };
}

/** An attribute that staff gave the SKU's category is used, the deepest first. Any other is the whole shop's. */
export async function resolveValues(
  sql: Sql,
  wanted: readonly WantedValue[],
): Promise<(value: WantedValue) => { attr_id: number; value_id: number }> {
  const stored = await sql.rowsIn<AttributeRow>(
    `SELECT id, attr_name AS name, category_id AS categoryId, category_level AS level
     FROM base_attr_info WHERE attr_name IN (?) ORDER BY category_level DESC, id`,
    uniq(wanted.map(({ name }) => name)),
  );
  // Prefixed, as a merchant's attribute may be called "constructor".
  const namesakes = groupBy(stored, ({ name }) => `:${name}`);
  const storedId = ({ name, categoryIds }: WantedValue): number | undefined =>
    namesakes[`:${name}`]?.find(
      ({ level, categoryId }) => level === 0 || categoryIds[level - 1] === categoryId,
    )?.id;

  const newNames = uniq(wanted.filter((value) => storedId(value) === undefined).map(({ name }) => name));
  const newIds = new Map(await insertEach(sql, 'base_attr_info', newNames, (name) => ({ attr_name: name })));

  const keyOf = (value: WantedValue): { attr_id: number; value_name: string } => ({
    attr_id: storedId(value) ?? present(newIds.get(value.name)),
    value_name: value.value,
  });
  const valueId = await findOrCreate(sql, 'base_attr_value', wanted.map(keyOf));
  return (value) => {
    const key = keyOf(value);
    return { attr_id: key.attr_id, value_id: valueId(key) };
  };
}
