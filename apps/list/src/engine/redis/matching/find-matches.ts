import type { SearchParam } from '@huojia/contracts';
import type { Condition } from '@huojia/search/text';
import { matcherOf, NO_RULES, targetValuesOf } from '../../applied-rules';
import type { FacetKey } from '../../facets';
import { baseTestsOf, selectionsOf, type GoodsTest } from '../../goods-filters';
import type { SearchCriteria } from '../../search-engine';
import type { LoadedSegment } from '../columns/loaded-segment';
import type { NumberKey } from '../columns/segment-columns';
import { difference, intersection, union, type Docs } from './doc-lists';
import { matchCondition } from './match-condition';
import { Matches } from './matches';
import { filterOf } from './run-tests';

/** With nothing given, all goods on sale match. */
export type MatchCriteria = Partial<Omit<SearchCriteria, 'plan'>> & { condition?: Condition };

/**
 * Returns the goods on sale that match the condition, or else are among `onlyIds`, with those that the rules add and
 * without those that they hide. It applies the base filter, and no facet selection.
 */
export function findMatches(
  segments: readonly LoadedSegment[],
  { param, condition, required, rules = NO_RULES, onlyIds, amongIds, amongSpuIds }: MatchCriteria,
): { matches: Matches; hasUnaddedMatch: boolean } {
  const tests = param ? baseTestsOf(param) : [];
  const equalities = tests.filter((test) => 'equals' in test);
  const others: GoodsTest[] = tests.filter((test) => !('equals' in test));
  const isHidden = matcherOf(rules.hidden);
  if (rules.hidden.length > 0) others.push({ matches: (goods) => !isHidden(goods) });
  const passTests = filterOf(others);
  const added = rules.added.length > 0 ? targetValuesOf(rules.added) : undefined;
  let hasUnaddedMatch = false;

  const docs = segments.map((loaded) => {
    const { columns } = loaded;
    const keepAllowed = (found: Docs): Docs => {
      const passing = passTests(liveAmong(found, loaded), loaded);
      return required ? matchCondition(required, loaded, passing) : passing;
    };
    // These lists are ready-made, and often short, so the keyword is matched only among them.
    let among: Docs | undefined;
    for (const { key, equals } of equalities) among = intersection(columns.docsWith(key, equals), among);
    if (amongIds) among = intersection(docsWithAny(loaded, 'id', amongIds), among);
    if (amongSpuIds) among = intersection(docsWithAny(loaded, 'spuId', amongSpuIds), among);

    let found = among ?? columns.docsWithGoods;
    if (onlyIds) found = intersection(docsWithAny(loaded, 'id', onlyIds), among);
    else if (condition) found = matchCondition(condition, loaded, among);
    const allowed = keepAllowed(found);
    hasUnaddedMatch ||= allowed.length > 0;
    if (!added) return allowed;
    const pinned = union(docsWithAny(loaded, 'id', added.id), docsWithAny(loaded, 'spuId', added.spuId));
    return union(allowed, keepAllowed(difference(intersection(pinned, among), found)));
  });
  return { matches: new Matches(segments, docs), hasUnaddedMatch };
}

function liveAmong(docs: Docs, { tombstones, liveCount, stored, columns }: LoadedSegment): Docs {
  const withGoods =
    columns.docsWithGoods.length === stored.length ? docs : intersection(docs, columns.docsWithGoods);
  return liveCount === stored.length ? withGoods : withGoods.filter((doc) => tombstones[doc] === 0);
}

function docsWithAny({ columns }: LoadedSegment, key: NumberKey, values: readonly number[]): Docs {
  const docs = new Set<number>();
  for (const value of values) for (const doc of columns.docsWith(key, value)) docs.add(doc);
  return [...docs].sort((a, b) => a - b);
}

/** The matches of one search, as its facet selections narrow them. */
export interface SelectedMatches {
  hits: Matches;
  /** Each facet ignores its own selection. */
  forFacet: (facet: FacetKey) => Matches;
}

export function applySelections(matches: Matches, param: SearchParam): SelectedMatches {
  const selections = selectionsOf(param).map(({ facet, tests }) => ({ facet, filter: filterOf(tests) }));
  const applyAllBut = (ignored?: FacetKey): Matches =>
    selections.reduce(
      (left, { facet, filter }) => (facet !== undefined && facet === ignored ? left : left.filter(filter)),
      matches,
    );
  const hits = applyAllBut();
  return {
    hits,
    forFacet: (facet) => (selections.some((each) => each.facet === facet) ? applyAllBut(facet) : hits),
  };
}
