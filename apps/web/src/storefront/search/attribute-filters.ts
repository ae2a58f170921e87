/** The attribute filters of a search, and their form in the page's URL. */
import { uniq, uniqBy } from 'es-toolkit';
import { orderBounds, parseQuantity, type Bounds } from './range-bounds';

/** These limits mirror the search API's: the values in one filter, the distinct attributes, and a unit's length. */
export const MAX_SELECTIONS = 100;
export const MAX_ATTRIBUTES = 30;
const MAX_UNIT_LENGTH = 20;

export interface AttributeValue {
  id: number;
  value: string;
}

/** It carries its unit, because the unit that the facet offers may change with the results. */
export interface AttributeRange extends Bounds {
  id: number;
  unit: string;
}

export interface AttributeFilters {
  attributes: AttributeValue[];
  ranges: AttributeRange[];
}

export const parseId = (text = ''): number | undefined =>
  /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;

export const attributeKey = ({ id, value }: AttributeValue): string => `${id}:${value}`;

export const formatRange = ({ id, min, max, unit }: AttributeRange): string =>
  `${id}:${min ?? ''}~${max ?? ''}${unit && `:${unit}`}`;

function parseValue(text: string): AttributeValue[] {
  // The API accepts 1,000 characters for `id:value:name`. Limiting the value to about 900 leaves room for the rest.
  const [, digits, value] = /^(\d+):\s*(\S.{0,900})$/s.exec(text) ?? [];
  const id = parseId(digits);
  return id && value ? [{ id, value }] : [];
}

function parseRange(text: string): AttributeRange[] {
  const [, digits, from, to, unit = ''] = /^(\d+):([^:~]*)~([^:~]*)(?::\s*(.*))?$/s.exec(text) ?? [];
  const id = parseId(digits);
  const { min, max } = orderBounds(parseQuantity(from), parseQuantity(to));
  return id && (min ?? max) !== undefined && unit.length <= MAX_UNIT_LENGTH ? [{ id, min, max, unit }] : [];
}

export function parseAttributeFilters(
  valueTexts: readonly string[],
  rangeTexts: readonly string[],
): AttributeFilters {
  const values = uniqBy(valueTexts.flatMap(parseValue), attributeKey);
  const ranges = uniqBy(rangeTexts.flatMap(parseRange), ({ id }) => id);
  const allowed = uniq([...values, ...ranges].map(({ id }) => id)).slice(0, MAX_ATTRIBUTES);
  return {
    attributes: values.filter(({ id }) => allowed.includes(id)).slice(0, MAX_SELECTIONS),
    ranges: ranges.filter(({ id }) => allowed.includes(id)),
  };
}
