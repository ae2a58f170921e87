/** The protocol's single conditions. A string in place of a refinement is the fault. */
import { NUMERIC_FIELDS, toCents, type NumericField, type Refinement } from '@huojia/contracts';

export type Read = Refinement | string;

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
/** Longer text is no comparison, and is not worth matching. */
const MAX_COMPARISON_LENGTH = 200;
const TEXT_FACET = /^(brand|categories\.lvl[012]|attrs\..+)$/s;
const SKU_ID = /^[1-9]\d{0,15}$/;
const SCORED = /<score=\d+>$/;
const FILTERABLE = `objectID, brand, categories.lvl0 to lvl2, attrs.NAME, inStock, ${NUMERIC_FIELDS.join(', ')}`;

export const isNumeric = (attribute: string): attribute is NumericField =>
  (NUMERIC_FIELDS as readonly string[]).includes(attribute);

/** Whether goods are counted by this attribute's values. */
export const isCountable = (attribute: string): boolean =>
  attribute === 'inStock' || TEXT_FACET.test(attribute);

/** `price>=10`, or `price:10 TO 20`. */
export function readNumericFilter(written: string): Read {
  if (written.length <= MAX_COMPARISON_LENGTH) {
    const [, compared, operator = '', number = ''] = COMPARISON.exec(written) ?? [];
    if (compared !== undefined) return comparison(compared, operator, number);
    const [, ranged, from = '', to = ''] = RANGE.exec(written) ?? [];
    if (ranged !== undefined) return within(ranged, { gte: from, lte: to });
  }
  return `"${written}" is not a comparison such as price>=10`;
}

/** `brand:华为`. A leading `-` on the value negates it, and `\-` is a value's own hyphen. */
export function readFacetFilter(written: string): Read {
  const [, attribute, minus, value = ''] = /^([^:]+):(-?)(.*)$/s.exec(written) ?? [];
  if (attribute === undefined) return `"${written}" is not attribute:value`;
  return negatedIf(minus === '-', having(attribute.trim(), value.trim().replace(/^\\-/, '-')));
}

export function comparison(attribute: string, operator: string, number: string): Read {
  // The protocol lets a boolean be compared with 0 or 1.
  if (attribute === 'inStock' && ['=', '!='].includes(operator))
    return negatedIf(operator === '!=', having(attribute, number));
  const bounds = Object.fromEntries(BOUNDS[operator]?.map((bound) => [bound, number]) ?? []);
  return negatedIf(operator === '!=', within(attribute, bounds));
}

export function within(field: string, bounds: Record<string, string>): Read {
  if (!isNumeric(field)) return `${field} is not one of ${NUMERIC_FIELDS.join(', ')}`;
  const stored = Object.entries(bounds).map(([bound, value]): [string, number] => [
    bound,
    field === 'price' ? toCents(Number(value)) : Number(value),
  ]);
  return { field, bounds: Object.fromEntries(stored), negated: false };
}

/** An attribute that goods do not have is a fault: its filter would find nothing, and its negation exclude nothing. */
export function having(attribute: string, value: string): Read {
  if (SCORED.test(value)) return 'filters cannot have a <score>';
  if (isNumeric(attribute)) return readNumericFilter(`${attribute}=${value}`);
  if (attribute === 'objectID') return { skuIds: SKU_ID.test(value) ? [Number(value)] : [], negated: false };
  if (attribute === 'inStock') {
    if (!/^(true|false|0|1)$/i.test(value)) return `inStock is true or false, not "${value}"`;
    return { label: [attribute, String(/^(true|1)$/i.test(value))], negated: false };
  }
  if (!TEXT_FACET.test(attribute)) return `${attribute} is not one of ${FILTERABLE}`;
  return { label: [attribute, value], negated: false };
}

export function negatedIf(negate: boolean, read: Read): Read {
  return negate && typeof read !== 'string' ? { ...read, negated: !read.negated } : read;
}
