import { fromCents, type Goods, type SearchResult } from '@huojia/contracts';
import { Highlighter, type Dictionary } from '@huojia/search/text';
import { FIELDS_BY_SLOT, objectTemplate } from '../../engine/fields';
import type { IndexedGoods } from '../../engine/indexed-goods';
import type { SearchCriteria } from '../../engine/search-engine';
import { redirectOf } from '../../merchandising/combine-rules';
import type { Merchandising } from '../../merchandising/merchandising-cache';
import { categoryKeyOf } from '../../merchandising/page-keys';
import { toFirstPage } from '../cache/first-page';
import type { ResultDependencies } from '../cache/invalidates';
import { arrangeAttributes } from './arrange-attributes';
import { encodeCursor } from './cursor';
import type { ExecutedSearch, SearchOutcome } from './search-outcome';

const COPIED_KEYS = FIELDS_BY_SLOT.filter(({ type }) => type !== 'cents').map(({ key }) => key);
const GOODS_TEMPLATE = objectTemplate([...COPIED_KEYS, 'price', 'listPrice', 'titleHtml']);

export function toSearchResult(
  outcome: ExecutedSearch,
  { lexicon, facetSettings }: Pick<Merchandising, 'lexicon' | 'facetSettings'>,
): SearchResult {
  const { param, plan } = outcome.criteria;
  const dictionary = plan && lexicon.dictionary;
  const category = categoryKeyOf(param) || categoryKeyOf(param.within ?? {});
  const settings = facetSettings.get(category) ?? facetSettings.get('');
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
    redirect: redirectOf(outcome.rules, param),
    ...facets,
    ...arrangeAttributes(facets.attrsList, total, param, settings),
    total,
    approximate,
    pageNo,
    pageSize,
    totalPages: Math.ceil(total / pageSize),
    nextCursor: lastHit ? encodeCursor(param, lastHit.sortValues) : null,
  };
}

export function dependenciesOf(
  { criteria, triedConditions, meaning, lookups, result: { hits } }: SearchOutcome,
  result: SearchResult,
): ResultDependencies {
  // A selected value that no match has takes its label from any goods of the shop.
  const hasUnmatchedSelection =
    [...result.trademarkList, ...result.categoryList].some(({ count }) => count === 0) ||
    result.attrsList.some(({ counts }) => counts.includes(0));
  return {
    firstPage: lookups ? undefined : toFirstPage(criteria, hits),
    lookups: lookups === 'any' || hasUnmatchedSelection || meaning ? undefined : (lookups ?? []),
    param: criteria.param,
    shownIds: [...result.goodsList, ...result.relatedList].map(({ id }) => id),
    priceRange: result.priceRange,
    added: criteria.rules?.added ?? [],
    triedConditions,
    countedConditions: criteria.plan ? [criteria.plan.condition] : [],
    fallbackIds: criteria.onlyIds,
    semantic: meaning && { version: meaning.version, neighbourIds: [...(meaning.blend?.offeredIds ?? [])] },
  };
}

/** @param dictionary is needed only to highlight a keyword */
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
    goods['listPrice'] = indexed.listPriceCents ? fromCents(indexed.listPriceCents) : null;
    goods['tags'] ??= [];
    goods['titleHtml'] = highlighter.html(indexed.title);
    return goods as Goods;
  });
}
