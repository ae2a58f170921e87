import type { SkuId } from '@huojia/contracts';
import { matcherOf } from '../applied-rules';
import { baseFilterOf } from '../goods-filters';
import type { MatchCheck, SearchCriteria } from '../search-engine';
import type { LoadedSegment } from './goods-indices';
import { findMatchingDocs, toPredicate } from './match-condition';
import type { GoodsFields } from './to-document';

/** @param isAdded whether the goods match only because a rule adds them */
type Visitor = (document: GoodsFields, segmentIndex: number, doc: number, isAdded: boolean) => void;

/**
 * Visits the goods on sale that match the condition, or else are among `onlyIds`, with those that the rules add and
 * without those that they hide.
 */
export function forEachOnSale(
  segments: readonly LoadedSegment[],
  { condition, rules, onlyIds }: Partial<MatchCheck> & { onlyIds?: readonly SkuId[] },
  visit: Visitor,
): void {
  const isHidden = matcherOf(rules?.hidden);
  const isAdded = matcherOf(rules?.added);
  const wanted = onlyIds && new Set(onlyIds);
  segments.forEach((segment, segmentIndex) => {
    const { stored, tombstones } = segment;
    const offer = (doc: number, isOnlyAdded: boolean): void => {
      const document = stored[doc];
      if (document?.goods && !tombstones[doc] && !isHidden(document.goods))
        visit(document, segmentIndex, doc, isOnlyAdded);
    };
    const docs = wanted
      ? [...stored.keys()].filter((doc) => wanted.has(stored[doc]?.id ?? 0))
      : condition && findMatchingDocs(condition, segment);
    for (const doc of docs ?? stored.keys()) offer(doc, false);
    if (!docs || !rules?.added.length) return;
    const matched = new Set(docs);
    stored.forEach(({ goods }, doc) => {
      if (goods && isAdded(goods) && !matched.has(doc)) offer(doc, true);
    });
  });
}

/** Visits the goods that match the keyword and the base filter. The caller applies the facet selections. */
export function forEachMatch(
  segments: readonly LoadedSegment[],
  { param, plan, required, rules, onlyIds, amongIds, amongSpuIds }: SearchCriteria,
  visit: Visitor,
): void {
  const passesFilter = baseFilterOf(param);
  const allowed = amongIds && new Set(amongIds);
  const allowedProducts = amongSpuIds && new Set(amongSpuIds);
  const meetsRequired = required && segments.map((segment) => toPredicate(required, segment));
  forEachOnSale(
    segments,
    { condition: plan?.condition, rules, onlyIds },
    (document, segmentIndex, doc, isAdded) => {
      if (allowedProducts && !allowedProducts.has(document.goods.spuId)) return;
      if (meetsRequired && !meetsRequired[segmentIndex]?.(doc)) return;
      if ((!allowed || allowed.has(document.id)) && passesFilter(document.goods))
        visit(document, segmentIndex, doc, isAdded);
    },
  );
}
