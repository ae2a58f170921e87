import type { CategoryNames, ImportAttribute } from '@huojia/contracts';
import { sortBy, uniqBy } from 'es-toolkit';
import type { Renames } from '../../../catalogue/renames/renames';
import { distinctValues, type BatchRow, type NamedColumns } from './sku-state';

/**
 * Returns the row with the current names of its brand, category, attributes and values.
 * @param storedCategory is used for a row that gives no category
 */
export function followRenames(
  row: BatchRow,
  columns: NamedColumns,
  renames: Renames,
  storedCategory?: CategoryNames,
): BatchRow {
  const brand = row.brand && renames.currentBrand(row.brand);
  const category = row.category && renames.currentCategory(row.category);
  // The logo of a brand that was merged away must not replace its successor's.
  const followed = { ...row, brand, category, brandLogo: brand === row.brand ? row.brandLogo : undefined };
  if (!renames.hasAttributes) return followed;

  const nameOf = (name: string): string => renames.currentAttribute(name, category ?? storedCategory);
  const follow = ({ name, value }: ImportAttribute): ImportAttribute => ({
    name: nameOf(name),
    value: renames.currentValue(nameOf(name), value, category ?? storedCategory),
  });
  // Where a row has an attribute under both names, the cell with the current name wins.
  const currentFirst = sortBy(row.attrs, [({ name }) => Number(nameOf(name) !== name)]);
  const counted = new Set(uniqBy(currentFirst, ({ name }) => nameOf(name)).map(({ name }) => name));
  return {
    ...followed,
    attrs: distinctValues(row.attrs.filter(({ name }) => counted.has(name)).map(follow)),
    columns: { ...columns, attributeNames: new Set([...columns.attributeNames].map(nameOf)) },
  };
}
