import { toCents, type RuleTarget, type SearchParam, type SearchResult, type SkuId } from '@huojia/contracts';
import {
  analyseGoods,
  dependsOnPrice,
  matchesCondition,
  type Condition,
  type Dictionary,
  type GoodsTerms,
} from '@huojia/search/text';
import { matcherOf } from '../../engine/applied-rules';
import {
  isRewrite,
  type GoodsChange,
  type NumberChange,
  type Rewrite,
} from '../../engine/events/index-written.event';
import { RANKING_KEYS } from '../../engine/fields';
import { baseTestsOf, passes, selectionsOf } from '../../engine/goods-filters';
import { searchableTextOf, type IndexedGoods } from '../../engine/indexed-goods';
import { mayEnter, type FirstPage } from './first-page';

/** What a cached result depends on. */
export interface ResultDependencies {
  param: SearchParam;
  shownIds: SkuId[];
  priceRange: SearchResult['priceRange'];
  /** The pinned goods that are hits whatever their text. */
  added: readonly RuleTarget[];
  /** Every condition that the keyword was searched as. It is empty when there is no keyword. */
  triedConditions: Condition[];
  /** The condition that produced the total and the facets. It is empty when there is no keyword. */
  countedConditions: Condition[];
  /** Set on a full first page of exact hits, which goods further down cannot change unless they enter it. */
  firstPage?: FirstPage;
  /** What was looked up in the whole catalogue, whatever the filter. Without it, any goods' text may matter. */
  lookups?: Condition[];
  /** The fallback results, when the total and the facets describe those instead. */
  fallbackIds?: readonly SkuId[];
  /** The products that were offered whatever their text, if they were in stock. */
  candidateSpuIds?: readonly number[];
  /** If meaning was used: the semantic index's version, and the goods that it offered, which need match no condition. */
  semantic?: { version: number; neighbourIds: readonly SkuId[] };
}

/** Many cached results are checked against each change, so its goods are analysed only once. */
const analyses = new WeakMap<IndexedGoods, { dictionary: Dictionary; terms: GoodsTerms }>();

function termsOf(goods: IndexedGoods, dictionary: Dictionary): GoodsTerms {
  const known = analyses.get(goods);
  if (known?.dictionary === dictionary) return known.terms;
  const terms = analyseGoods(searchableTextOf(goods), dictionary);
  analyses.set(goods, { dictionary, terms });
  return terms;
}

/** Reading fields by a variable key is slow, so the answer is kept for the next result that is checked. */
const rankChanges = new WeakMap<NumberChange, boolean>();

function mayChangeRank(change: NumberChange): boolean {
  let result = rankChanges.get(change);
  if (result === undefined) {
    result = RANKING_KEYS.some((key) => change.before[key] !== change.after[key]);
    rankChanges.set(change, result);
  }
  return result;
}

/** The result cache's invalidation rules. The predicate is false only if a change cannot alter the search's result. */
export function invalidates(
  dependencies: ResultDependencies,
  dictionary: Dictionary,
): (change: GoodsChange) => boolean {
  const { param, shownIds, priceRange, added, triedConditions, countedConditions, fallbackIds, firstPage } =
    dependencies;
  const baseTests = baseTestsOf(param);
  const passesFilter = (goods: IndexedGoods): boolean => passes(goods, baseTests);
  const isAdded = matcherOf(added);
  const selections = selectionsOf(param);
  const lowest = priceRange ? toCents(priceRange.min) : Infinity;
  const highest = priceRange ? toCents(priceRange.max) : -Infinity;
  const isInsidePriceRange = ({ priceCents }: IndexedGoods): boolean =>
    priceCents > lowest && priceCents < highest;
  const satisfies = (goods: IndexedGoods, condition: Condition): boolean =>
    matchesCondition(termsOf(goods, dictionary), goods.priceCents, condition);
  const matchesKeyword = (goods: IndexedGoods, conditions: readonly Condition[]): boolean =>
    conditions.length === 0 || isAdded(goods) || conditions.some((condition) => satisfies(goods, condition));
  const priceConditions = triedConditions.filter(dependsOnPrice);

  const byRewrite = ({ versions }: Rewrite): boolean =>
    versions.some(
      (goods) =>
        (dependencies.lookups?.some((condition) => satisfies(goods, condition)) ?? true) ||
        (passesFilter(goods) && matchesKeyword(goods, triedConditions)),
    );
  const mayReorder = (change: NumberChange): boolean =>
    !firstPage ||
    firstPage.spuIds.includes(change.after.spuId) ||
    (mayEnter(firstPage, param, change) && selections.every(({ tests }) => passes(change.after, tests)));

  return (change) => {
    if (isRewrite(change)) return byRewrite(change);
    const { before, after } = change;
    if (shownIds.includes(after.id) || dependencies.semantic?.neighbourIds.includes(after.id)) return true;
    if (!passesFilter(before) && !passesFilter(after)) return false;
    if (dependencies.candidateSpuIds?.includes(after.spuId) && mayChangeRank(change)) return true;
    // A price phrase is part of the keyword's conditions, so a new price can move goods into them or out of them.
    // Pinned goods are no exception, because the related tier has no pins.
    if (priceConditions.some((condition) => satisfies(before, condition) !== satisfies(after, condition)))
      return true;
    const crossesFilter = passesFilter(before) !== passesFilter(after);
    if (
      (mayChangeRank(change) && mayReorder(change)) ||
      crossesFilter ||
      selections.some(({ tests }) => passes(before, tests) !== passes(after, tests))
    )
      return matchesKeyword(after, triedConditions);
    // Only a new price can still matter: to the order by price, and to the ends of the price range.
    if (before.priceCents === after.priceCents) return false;
    const keepsOrder = param.order.by !== 'price' || !mayReorder(change);
    if (keepsOrder && isInsidePriceRange(before) && isInsidePriceRange(after)) return false;
    if (selections.some(({ facet, tests }) => facet !== 'price' && !passes(after, tests))) return false;
    return fallbackIds
      ? fallbackIds.includes(after.id) || isAdded(after)
      : matchesKeyword(after, countedConditions);
  };
}
