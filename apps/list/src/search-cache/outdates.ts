import { fromCents, type SearchParam, type SearchResult, type SkuId } from '@huojia/contracts';
import {
  analyseGoods,
  matchesCondition,
  type Condition,
  type Dictionary,
  type GoodsTerms,
} from '@huojia/search/text';
import { textOf, type IndexedGoods } from '../engine/indexed-goods';
import { commonFilterOf, selectionsOf } from '../engine/selections';
import type { Findings } from '../search/finder';
import type { Change } from './index-write';

/** What an answer rests on. */
export interface Basis {
  param: SearchParam;
  shown: SkuId[];
  priceRange: SearchResult['priceRange'];
  pinned: readonly SkuId[];
  /** Every condition that the keyword was tried as. */
  tried: Condition[];
  /** The one that gave the totals, or the related goods that did. */
  counted: Condition[];
  only?: readonly SkuId[];
}

export function basisOf({ matching, rule, tried }: Findings, answer: SearchResult): Basis {
  return {
    param: matching.param,
    shown: [...answer.goodsList, ...answer.relatedList].map(({ id }) => id),
    priceRange: answer.priceRange,
    pinned: rule?.pin ?? [],
    tried,
    counted: matching.plan ? [matching.plan.condition] : [],
    only: matching.only,
  };
}

/** Many answers are checked against each change. */
const analysed = new WeakMap<IndexedGoods, { dictionary: Dictionary; terms: GoodsTerms }>();

function termsOf(goods: IndexedGoods, dictionary: Dictionary): GoodsTerms {
  let known = analysed.get(goods);
  if (known?.dictionary !== dictionary)
    analysed.set(goods, (known = { dictionary, terms: analyseGoods(textOf(goods), dictionary) }));
  return known.terms;
}

/** Gives a test that is false only where the search would answer the same after a change as before it. */
export function outdates(basis: Basis, dictionary: Dictionary): (change: Change) => boolean {
  const { param, shown, priceRange, pinned, tried, counted, only } = basis;
  const [passes, selections] = [commonFilterOf(param), selectionsOf(param)];
  const isInside = ({ priceCents }: IndexedGoods): boolean =>
    priceRange !== null && fromCents(priceCents) > priceRange.min && fromCents(priceCents) < priceRange.max;
  const isFound = (goods: IndexedGoods, conditions: readonly Condition[]): boolean =>
    conditions.length === 0 ||
    pinned.includes(goods.id) ||
    conditions.some((condition) => matchesCondition(termsOf(goods, dictionary), condition));

  return ({ before, after }) => {
    if (shown.includes(after.id)) return true;
    if (!passes(before) && !passes(after)) return false;
    if (movesRank(before, after) || selections.some(({ holds }) => holds(before) !== holds(after)))
      return isFound(after, tried);
    // What is left is a price, which matters only to the order by price and to the ends of the range.
    if (param.order.by !== 'price' && isInside(before) && isInside(after)) return false;
    if (selections.some(({ facet, holds }) => facet !== 'price' && !holds(after))) return false;
    return only ? only.includes(after.id) : isFound(after, counted);
  };
}

function movesRank(before: IndexedGoods, after: IndexedGoods): boolean {
  return (
    before.inStock !== after.inStock ||
    before.saleCount !== after.saleCount ||
    before.commentCount !== after.commentCount ||
    before.hotScore !== after.hotScore
  );
}
