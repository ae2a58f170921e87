/** The terms by which attribute values are filtered and counted. Both engines compare the same terms. */
import type { AttributeRange, Label, SearchAttr } from '@huojia/contracts';
import {
  colourFamiliesOf,
  colourFamilyNamed,
  dimensionOf,
  foldValue,
  parseQuantity,
  selectionKeyOf,
  selectionKeysFinding,
  toQuantity,
  valueKeyOf,
} from '@huojia/search/text';
import { uniq, uniqBy } from 'es-toolkit';
import { LRUCache } from 'lru-cache';

/** A colour family's term ends in the family's id. */
export type AttributeTerm = [id: number, name: string, value: string, familyId?: string];

export const ATTRIBUTE_LABEL_PREFIX = 'attrs.';
/** An attribute's name may have this many colons, and its values can still be selected. */
const MAX_COLONS_IN_NAME = 3;
const MAX_CACHED_VALUES = 50_000;
/** The dimension of a number as it is written, whatever its unit. */
const AS_WRITTEN = '*';

interface AnalysedValue {
  term: AttributeTerm;
  /** It is equal for all spellings of the value, and is one of `filterTerms`. */
  key: string;
  families: AttributeTerm[];
  /** The filter terms by which a spelling of the value itself finds it. */
  spellingTerms: string[];
  filterTerms: string[];
}

const idTerm = (attrId: number, key: string): string => `${attrId}:${key}`;
const familyTerm = (attrId: number, familyId: string): string => `${attrId}~${familyId}`;
const nameTerm = (attrName: string, key: string): string => JSON.stringify([attrName, key]);

/** These terms sort as their numbers do, so a range of numbers is a range of terms. */
function numberTerm(attrId: number, dimension: string, number: number): string {
  const bytes = Buffer.alloc(8);
  // Adding 0 turns -0 into 0.
  bytes.writeDoubleBE(number + 0);
  const bits = bytes.readBigUInt64BE();
  const sortable = number < 0 ? BigInt.asUintN(64, ~bits) : bits | (1n << 63n);
  return `${attrId}#${JSON.stringify(dimension)}${sortable.toString(16).padStart(16, '0')}`;
}

const analysedValues = new LRUCache<string, AnalysedValue>({ max: MAX_CACHED_VALUES });

function analyseValue(attrId: number, attrName: string, value: string): AnalysedValue {
  const cacheKey = `${attrId} ${attrName.length} ${attrName}${value}`;
  const cached = analysedValues.get(cacheKey);
  if (cached) return cached;
  const families = colourFamiliesOf(value, attrName);
  const quantity = parseQuantity(value, attrName);
  const spellingTerms = selectionKeysFinding(value, attrName).flatMap((key) => [
    idTerm(attrId, key),
    nameTerm(attrName, key),
  ]);
  const analysed: AnalysedValue = {
    term: [attrId, attrName, value],
    key: idTerm(attrId, valueKeyOf(value, attrName)),
    families: families.map(({ id, label }) => [attrId, attrName, label, id]),
    spellingTerms,
    filterTerms: [
      ...spellingTerms,
      ...families.map(({ id }) => familyTerm(attrId, id)),
      ...(quantity
        ? [
            numberTerm(attrId, dimensionOf(quantity), quantity.amount),
            numberTerm(attrId, AS_WRITTEN, quantity.number),
          ]
        : []),
    ],
  };
  analysedValues.set(cacheKey, analysed);
  return analysed;
}

const analyse = ({ attrId, attrName, attrValue }: SearchAttr): AnalysedValue =>
  analyseValue(attrId, attrName, attrValue);

export const filterTermsOfValue = (attr: SearchAttr): readonly string[] => analyse(attr).filterTerms;

export const filterTermsOf = (attrs: readonly SearchAttr[]): string[] =>
  uniq(attrs.flatMap(filterTermsOfValue));

/** Returns the filter term that all goods have which are counted under this term, or under another spelling of it. */
export function keyOfTerm([attrId, attrName, value, familyId]: AttributeTerm): string {
  return familyId === undefined ? analyseValue(attrId, attrName, value).key : familyTerm(attrId, familyId);
}

/** Does the same for one of InstantSearch's labels. It returns undefined unless the label is an attribute's. */
export function keyOfLabel([attribute, value]: Label): string | undefined {
  if (!attribute.startsWith(ATTRIBUTE_LABEL_PREFIX)) return undefined;
  const attrName = attribute.slice(ATTRIBUTE_LABEL_PREFIX.length);
  return nameTerm(attrName, valueKeyOf(value, attrName));
}

/** A SKU counts once for a value, however many spellings of it the SKU has. */
export const distinctValuesOf = (attrs: readonly SearchAttr[]): SearchAttr[] =>
  uniqBy(attrs, (attr) => analyse(attr).key);

export interface FacetTerms {
  /** The values, with families in place of the colours that have one. */
  listed: AttributeTerm[];
  /** Those colours. */
  shades: AttributeTerm[];
}

export function facetTermsOf(attrs: readonly SearchAttr[]): FacetTerms {
  const values = uniqBy(attrs.map(analyse), ({ key }) => key);
  const coloured = values.filter(({ families }) => families.length > 0);
  const listed = values.flatMap(({ term, families }) => (families.length > 0 ? families : [term]));
  // Only colours can share a term, by their family.
  return {
    listed: coloured.length > 0 ? uniqBy(listed, keyOfTerm) : listed,
    shades: coloured.map(({ term }) => term),
  };
}

/**
 * Returns the filter terms of which goods must have one.
 * @param label the attribute's name as `props` gives it. A name such as `a:b` leaves its start at the end of the value.
 */
export function selectionTermsOf(
  attrId: number,
  value: string,
  { label = '', byFamily }: { label?: string; byFamily: boolean },
): string[] {
  const parts = value.split(':');
  const terms = [idTerm(attrId, selectionKeyOf(value))];
  const readings = [value];
  for (let end = parts.length - 1; end > 0 && parts.length - end <= MAX_COLONS_IN_NAME; end -= 1) {
    const shorter = parts.slice(0, end).join(':');
    terms.push(nameTerm([...parts.slice(end), label].join(':'), selectionKeyOf(shorter)));
    readings.push(shorter);
  }
  const familyIds = byFamily ? readings.flatMap((reading) => colourFamilyNamed(reading) ?? []) : [];
  return [...terms, ...familyIds.map((familyId) => familyTerm(attrId, familyId))];
}

/** Does the same for a label. In `attrs.a:b:c`, any of the first colons may be the one that ends the name. */
export function selectionTermsOfLabel([attribute, value]: Label): string[] {
  if (!attribute.startsWith(ATTRIBUTE_LABEL_PREFIX)) return [];
  const parts = [attribute.slice(ATTRIBUTE_LABEL_PREFIX.length), ...value.split(':')];
  return parts
    .slice(1, MAX_COLONS_IN_NAME + 2)
    .map((_, index) =>
      nameTerm(parts.slice(0, index + 1).join(':'), selectionKeyOf(parts.slice(index + 1).join(':'))),
    );
}

/** Selecting a family finds its shades, but a shade's own entry in a facet is selected only by its own name. */
export function isSelectedBy(selectionTerms: readonly string[], term: AttributeTerm): boolean {
  const [attrId, attrName, value, familyId] = term;
  const own =
    familyId === undefined ? analyseValue(attrId, attrName, value).spellingTerms : [keyOfTerm(term)];
  return own.some((each) => selectionTerms.includes(each));
}

/** Removes from a selected value the start of its attribute's name, if the name has colons. */
export function withoutNameStart(value: string, attrName: string): string {
  const start = `:${attrName.slice(0, Math.max(0, attrName.lastIndexOf(':')))}`;
  return start !== ':' && value.endsWith(start) ? value.slice(0, -start.length) : value;
}

export function termRangeOf(
  attrId: number,
  { min = -Infinity, max = Infinity, unit }: AttributeRange,
): { gte: string; lte: string } {
  const termOf = (number: number): string => {
    if (unit === undefined) return numberTerm(attrId, AS_WRITTEN, number);
    const quantity = toQuantity(number, foldValue(unit));
    return numberTerm(attrId, dimensionOf(quantity), quantity.amount);
  };
  return { gte: termOf(min), lte: termOf(max) };
}
