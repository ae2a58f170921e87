import { baseFilterOf } from '../goods-filters';
import type { MatchCheck, SearchCriteria } from '../search-engine';
import type { LoadedSegment } from './goods-indices';
import { findMatchingDocs } from './match-condition';
import type { GoodsFields } from './to-document';

type Visitor = (document: GoodsFields, segmentIndex: number, doc: number) => void;

/** Visits the goods on sale that match the condition, with those that the rule pins and without those that it hides. */
export function forEachOnSale(
  segments: readonly LoadedSegment[],
  { condition, rule }: Partial<MatchCheck>,
  visit: Visitor,
): void {
  const pinned = new Set(rule?.pin);
  const hidden = new Set(rule?.hide);
  segments.forEach((segment, segmentIndex) => {
    const { stored, tombstones } = segment;
    let docs: Iterable<number> = condition ? findMatchingDocs(condition, segment) : stored.keys();
    if (pinned.size > 0)
      docs = new Set([...docs, ...stored.flatMap(({ id }, doc) => (pinned.has(id) ? doc : []))]);
    for (const doc of docs) {
      const document = stored[doc];
      if (document?.goods && !tombstones[doc] && !hidden.has(document.id)) visit(document, segmentIndex, doc);
    }
  });
}

/** Visits the goods that match the keyword and the base filter. The caller applies the facet selections. */
export function forEachMatch(
  segments: readonly LoadedSegment[],
  { param, plan, rule, onlyIds, amongIds }: SearchCriteria,
  visit: Visitor,
): void {
  const passesFilter = baseFilterOf(param);
  const allowed = [onlyIds, amongIds].flatMap((ids) => (ids ? new Set(ids) : []));
  const check = plan && !onlyIds ? { condition: plan.condition, rule } : {};
  forEachOnSale(segments, check, (document, segmentIndex, doc) => {
    if (allowed.every((ids) => ids.has(document.id)) && passesFilter(document.goods))
      visit(document, segmentIndex, doc);
  });
}
