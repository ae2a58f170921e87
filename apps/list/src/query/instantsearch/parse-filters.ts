/** Parses the protocol's single filter conditions into refinements. */
import { issue, NUMERIC_FIELDS, toCents, type NumericField, type Refinement } from '@huojia/contracts';

/** A string is an `issue`, which the request's schema reports. */
export type ParsedFilter = Refinement | string;

export const NUMBER = String.raw`-?\d{1,15}(?:\.\d{1,20})?`;
const COMPARISON = new RegExp(String.raw`^\s*([^<>!=]+?)\s*(<=|>=|!=|<|>|=)\s*(${NUMBER})\s*$`);
const RANGE = new RegExp(String.raw`^\s*([^:]+?)\s*:\s*(${NUMBER})\s+TO\s+(${NUMBER})\s*$`);
const BOUNDS: Record<string, readonly string[]> = {
  '<': ['lt'],
  '<=': ['lte'],
  '>': ['gt'],
  '>=': ['gte'],
  '=': ['gte', 'lte'],
  '!=': ['gte', 'lte'],
};
/** Longer text cannot be a comparison, so the regular expressions are not run on it. */
const MAX_COMPARISON_LENGTH = 200;
const TEXT_FACET = /^(brand|tags|categories\.lvl[012]|attrs\..+)$/s;
const SKU_ID = /^[1-9]\d{0,15}$/;
const SCORED = /<score=\d+>$/;
const FILTERABLE = [
  'objectID',
  'brand',
  'tags',
  'categories.lvl0',
  'categories.lvl1',
  'categories.lvl2',
  'attrs.NAME',
  'inStock',
  ...NUMERIC_FIELDS,
];

export const isNumeric = (attribute: string): attribute is NumericField =>
  (NUMERIC_FIELDS as readonly string[]).includes(attribute);

/** Whether a facet can count goods by this attribute's values. */
export const isCountable = (attribute: string): boolean =>
  attribute === 'inStock' || TEXT_FACET.test(attribute);

/** Parses `price>=10` or `price:10 TO 20`. */
export function parseNumericFilter(source: string): ParsedFilter {
  if (source.length <= MAX_COMPARISON_LENGTH) {
    const [, compared, operator = '', number = ''] = COMPARISON.exec(source) ?? [];
    if (compared !== undefined) return toComparison(compared, operator, number);
    const [, ranged, from = '', to = ''] = RANGE.exec(source) ?? [];
    if (ranged !== undefined) return toRange(ranged, { gte: from, lte: to });
  }
  return issue('instantSearch.notComparison', { filter: source });
}

/** Parses `brand:华为`. A leading `-` on the value negates the filter, and `\-` is a literal hyphen. */
export function parseFacetFilter(source: string): ParsedFilter {
  const [, attribute, minus, value = ''] = /^([^:]+):(-?)(.*)$/s.exec(source) ?? [];
  if (attribute === undefined) return issue('instantSearch.notFacetFilter', { filter: source });
  return negateIf(minus === '-', toEquality(attribute.trim(), value.trim().replace(/^\\-/, '-')));
}

export function toComparison(attribute: string, operator: string, number: string): ParsedFilter {
  // The protocol lets a boolean be compared with 0 or 1.
  if (attribute === 'inStock' && ['=', '!='].includes(operator))
    return negateIf(operator === '!=', toEquality(attribute, number));
  const bounds = Object.fromEntries(BOUNDS[operator]?.map((bound) => [bound, number]) ?? []);
  return negateIf(operator === '!=', toRange(attribute, bounds));
}

export function toRange(field: string, bounds: Record<string, string>): ParsedFilter {
  if (!isNumeric(field))
    return issue('instantSearch.unknownAttribute', { attribute: field, choices: [...NUMERIC_FIELDS] });
  const stored = Object.entries(bounds).map(([bound, value]): [string, number] => [
    bound,
    field === 'price' ? toCents(Number(value)) : Number(value),
  ]);
  return { field, bounds: Object.fromEntries(stored), negated: false };
}

/**
 * An unknown attribute is an error, because its filter would silently find nothing and its negation exclude nothing.
 */
export function toEquality(attribute: string, value: string): ParsedFilter {
  if (SCORED.test(value)) return issue('instantSearch.scoredFilter', {});
  if (isNumeric(attribute)) return parseNumericFilter(`${attribute}=${value}`);
  if (attribute === 'objectID') return { skuIds: SKU_ID.test(value) ? [Number(value)] : [], negated: false };
  if (attribute === 'inStock') {
    if (!/^(true|false|0|1)$/i.test(value)) return issue('instantSearch.badInStock', { value });
    return { label: [attribute, String(/^(true|1)$/i.test(value))], negated: false };
  }
  // The protocol's own name for tags is `_tags`.
  if (attribute === '_tags') return toEquality('tags', value);
  if (!TEXT_FACET.test(attribute))
    return issue('instantSearch.unknownAttribute', { attribute, choices: FILTERABLE });
  return { label: [attribute, value], negated: false };
}

export function negateIf(negate: boolean, parsed: ParsedFilter): ParsedFilter {
  return negate && typeof parsed !== 'string' ? { ...parsed, negated: !parsed.negated } : parsed;
}
