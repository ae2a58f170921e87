import type { CategoryNames, ImportAttribute } from '@huojia/contracts';
import { sortBy, uniqBy } from 'es-toolkit';
import type { Renames } from '../../merging/renames';
import type { BatchRow, NamedColumns } from './sku-state';

/**
 * The row with today's names for its brand, category, attributes and values.
 * @param storedCategory for a row that gives none
 */
export function followRenames(
  row: BatchRow,
  columns: NamedColumns,
  renames: Renames,
  storedCategory?: CategoryNames,
): BatchRow {
  const brand = row.brand && renames.brand(row.brand);
  const category = row.category && renames.category(row.category);
  // The logo of a brand that was merged away is not its successor's.
  const followed = { ...row, brand, category, brandLogo: brand === row.brand ? row.brandLogo : undefined };
  if (!renames.hasAttributes) return followed;

  const nameOf = (name: string): string => renames.attribute(name, category ?? storedCategory);
  const follow = ({ name, value }: ImportAttribute): ImportAttribute => ({
    name: nameOf(name),
    value: renames.value(nameOf(name), value, category ?? storedCategory),
  });
  // Where a row has an attribute under both names, the present one counts.
  const presentFirst = sortBy(row.attrs, [({ name }) => Number(nameOf(name) !== name)]);
  const counted = new Set(uniqBy(presentFirst, ({ name }) => nameOf(name)));
  return {
    ...followed,
    attrs: row.attrs.filter((attribute) => counted.has(attribute)).map(follow),
    columns: { ...columns, attributeNames: new Set([...columns.attributeNames].map(nameOf)) },
  };
}
