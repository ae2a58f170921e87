/** Chooses the attributes and values that a page lists, and puts them in order. */
import type { AttributeFacet, AttributeSetting, SearchParam, SearchResult } from '@huojia/contracts';
import { dimensionOf, parseQuantity, sortNaturally, toQuantity } from '@huojia/search/text';
import { groupBy, maxBy, partition, sortBy, sum, sumBy } from 'es-toolkit';
import { withoutNameStart } from '../../engine/attribute-terms';

/** A gmall storefront shows all that it is sent, and this much leaves room for goods on its first screen. */
const MAX_ATTRIBUTES = 8;
const MAX_VALUES = 12;
/** An attribute is listed unasked if its commonest values cover this share of the results. */
const MIN_COVERAGE = 0.1;
const MAX_MORE_ATTRIBUTES = 50;
/** An attribute can be filtered by range if this many values, with this share of its counts, are comparable numbers. */
const MIN_NUMBERS = 3;
const MIN_NUMERIC_SHARE = 0.8;

interface Candidate {
  facet: AttributeFacet;
  /** Its place among the attributes that staff have put first. */
  staffOrder: number;
  coverage: number;
  /** The share of the results that picking one of its commonest values removes, on average, times their coverage. */
  usefulness: number;
  isRequested: boolean;
}

/** @param facets every attribute of the results, each with its commonest value first */
export function arrangeAttributes(
  facets: readonly AttributeFacet[],
  total: number,
  param: SearchParam,
  settings: readonly AttributeSetting[] = [],
): Pick<SearchResult, 'attrsList' | 'moreAttrs'> {
  if (param.facets === 'all') return { attrsList: [...facets], moreAttrs: [] };
  const settingOf = ({ attrId }: AttributeFacet): AttributeSetting | undefined =>
    settings.find((setting) => setting.attrId === attrId);
  const nameOf = (facet: AttributeFacet): string => settingOf(facet)?.name ?? facet.attrName;

  const candidates = facets.flatMap((facet): Candidate[] => {
    const setting = settingOf(facet);
    const isSelected = param.attributes.some(({ id }) => id === facet.attrId);
    if (setting?.show === 'never' && !isSelected) return [];
    const staffOrder =
      setting && (setting.show ?? 'first') === 'first' ? settings.indexOf(setting) : settings.length;
    const isRequested = isSelected || (param.expandAttrs?.includes(facet.attrId) ?? false);
    return [{ facet, staffOrder, isRequested, ...measure(facet.counts, total, isSelected) }];
  });
  const ranked = sortBy(candidates, [
    'staffOrder',
    ({ usefulness }) => -usefulness,
    ({ facet }) => facet.attrId,
  ]);
  const deservesPlace = ({ staffOrder, coverage, usefulness }: Candidate): boolean =>
    staffOrder < settings.length || (usefulness > 0 && coverage >= MIN_COVERAGE);
  // Selected attributes take their places first. An expanded one comes on top, so that opening it pushes no other out.
  const [selected, unselected] = partition(ranked, ({ facet }) =>
    param.attributes.some(({ id }) => id === facet.attrId),
  );
  const chosen = unselected.filter(deservesPlace).slice(0, Math.max(0, MAX_ATTRIBUTES - selected.length));
  const [listed, others] = partition(ranked, (each) => each.isRequested || chosen.includes(each));
  return {
    attrsList: listed.map(({ facet }) => ({ ...listValues(facet, param), attrName: nameOf(facet) })),
    moreAttrs: others
      .filter((each) => each.usefulness > 0 || deservesPlace(each))
      .slice(0, MAX_MORE_ATTRIBUTES)
      .map(({ facet }) => ({ attrId: facet.attrId, attrName: nameOf(facet) })),
  };
}

function measure(
  counts: readonly number[],
  total: number,
  isSelected: boolean,
): Pick<Candidate, 'coverage' | 'usefulness'> {
  // A selected attribute is counted without its own selection, and so over more goods than the total.
  const whole = isSelected ? Math.max(total, sum(counts)) : total;
  const shares = counts.slice(0, MAX_VALUES).map((count) => Math.min(1, count / whole));
  const covered = sum(shares);
  if (!covered) return { coverage: 0, usefulness: 0 };
  const coverage = Math.min(1, covered);
  return { coverage, usefulness: coverage * (1 - sumBy(shares, (share) => share * share) / covered) };
}

function listValues(facet: AttributeFacet, { attributes, expandAttrs }: SearchParam): AttributeFacet {
  const { attrId, attrName, attrValueList, counts } = facet;
  const chosen = attributes
    .find(({ id }) => id === attrId)
    ?.values.map((value) => withoutNameStart(value, attrName));
  const [selected, others] = partition(attrValueList, (value) => chosen?.includes(value) ?? false);
  const room = expandAttrs?.includes(attrId) ? Infinity : Math.max(0, MAX_VALUES - selected.length);
  const values = sortNaturally([...selected, ...others.slice(0, room)], attrName);
  const countOf = new Map(attrValueList.map((value, index) => [value, counts[index] ?? 0]));
  return {
    attrId,
    attrName,
    attrValueList: values,
    counts: values.map((value) => countOf.get(value) ?? 0),
    hasMore: others.length > room || undefined,
    range: rangeOf(facet),
  };
}

/** The range is in the unit of the commonest value, or of the smallest of equally common ones. */
function rangeOf({ attrName, attrValueList, counts }: AttributeFacet): AttributeFacet['range'] {
  const numbers = attrValueList.flatMap((value, index) => {
    const quantity = /^-?\p{Nd}/u.test(value) && counts[index] ? parseQuantity(value, attrName) : undefined;
    return quantity ? { quantity, value, count: counts[index] ?? 0 } : [];
  });
  const countIn = (group: typeof numbers): number => sumBy(group, ({ count }) => count);
  const comparable =
    maxBy(Object.values(groupBy(numbers, ({ quantity }) => ` ${dimensionOf(quantity)}`)), countIn) ?? [];
  if (comparable.length < MIN_NUMBERS || countIn(comparable) < MIN_NUMERIC_SHARE * sum(counts))
    return undefined;
  // A request names no attribute with its unit, so the unit must mean the same without one.
  const [sample] = sortBy(
    comparable.filter(
      ({ quantity }) => toQuantity(quantity.number, quantity.unit).amount === quantity.amount,
    ),
    [({ count }) => -count, ({ quantity }) => quantity.amount],
  );
  if (!sample) return undefined;
  const perUnit = toQuantity(1, sample.quantity.unit).amount;
  const amounts = comparable.map(({ quantity }) => Number((quantity.amount / perUnit).toPrecision(12)));
  const unit = sample.value.replace(/^.*\p{Nd}/su, '').trim();
  return { min: Math.min(...amounts), max: Math.max(...amounts), unit };
}
