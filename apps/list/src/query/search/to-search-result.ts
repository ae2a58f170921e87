import { fromCents, type Goods, type SearchParam, type SearchResult } from '@huojia/contracts';
import { Highlighter, type Dictionary } from '@huojia/search/text';
import { FIELDS_BY_SLOT, objectTemplate } from '../../engine/fields';
import type { IndexedGoods } from '../../engine/indexed-goods';
import type { SearchCriteria } from '../../engine/search-engine';
import type { ResultDependencies } from '../cache/invalidates';
import { encodeCursor } from './cursor';
import type { SearchOutcome } from './search-outcome';

const COPIED_KEYS = FIELDS_BY_SLOT.map(({ key }) => key).filter((key) => key !== 'priceCents');
const GOODS_TEMPLATE = objectTemplate([...COPIED_KEYS, 'price', 'titleHtml']);

/** @param dictionary is needed only to highlight a keyword */
export function toSearchResult(
  param: SearchParam,
  outcome: SearchOutcome,
  dictionary?: Dictionary,
): SearchResult {
  const { pageNo, pageSize } = param;
  const { match, criteria, result, backfill, interpretation, droppedWords } = outcome;
  const { hits, total, approximate, facets } = result;
  const page = hits.slice(0, pageSize).map(({ goods }) => goods);
  const lastHit = hits.length > pageSize && !param.groupBy ? hits[pageSize - 1] : undefined;
  return {
    goodsList: toGoodsList(page, criteria, dictionary),
    match,
    interpretation,
    droppedWords,
    relatedList: backfill ? toGoodsList(backfill.goods, backfill.criteria, dictionary) : [],
    ...facets,
    total,
    approximate,
    pageNo,
    pageSize,
    totalPages: Math.ceil(total / pageSize),
    nextCursor: lastHit ? encodeCursor(param, lastHit.sortValues) : null,
  };
}

export function dependenciesOf(
  { criteria, rule, triedConditions, meaning }: SearchOutcome,
  result: SearchResult,
): ResultDependencies {
  return {
    param: criteria.param,
    shownIds: [...result.goodsList, ...result.relatedList].map(({ id }) => id),
    priceRange: result.priceRange,
    pinnedIds: rule?.pin ?? [],
    triedConditions,
    countedConditions: criteria.plan ? [criteria.plan.condition] : [],
    fallbackIds: criteria.onlyIds,
    semantic: meaning && { version: meaning.version, neighbourIds: [...(meaning.blend?.offeredIds ?? [])] },
  };
}

export function toGoodsList(
  list: readonly IndexedGoods[],
  { plan }: Pick<SearchCriteria, 'plan'> = {},
  dictionary?: Dictionary,
): Goods[] {
  const highlighter = new Highlighter(plan?.highlights ?? [], dictionary);
  return list.map((indexed) => {
    const goods = { ...GOODS_TEMPLATE };
    for (const key of COPIED_KEYS) goods[key] = indexed[key];
    goods['price'] = fromCents(indexed.priceCents);
    goods['titleHtml'] = highlighter.html(indexed.title);
    return goods as Goods;
  });
}
