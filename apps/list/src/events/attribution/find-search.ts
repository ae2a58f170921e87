/** Decides which search an action is credited to, and what that search was a rewording of. */
import { MERCHANDISING_LIMITS } from '@huojia/contracts';
import { normalisedKey, tokenise } from '@huojia/search/text';
import type { ResultPage } from '../identity/result-page';
import { ATTRIBUTION_DAYS, type Action, type ShownSearch } from './action';

const MINUTE_MS = 60_000;
/** A visitor who opens an item page later than this after a search has probably come by another way. */
const INFERRED_CLICK_MS = 60 * MINUTE_MS;
/** Browsers' and checkouts' clocks may be behind ours. */
const CLOCK_SKEW_MS = 10 * MINUTE_MS;
const REWORDING_MS = 5 * MINUTE_MS;

/**
 * Returns the first of the searches that showed the goods, or another variant of their product, in time.
 * @param searches with the latest first
 */
export function findShowingSearch(
  action: Action,
  spuId: number | undefined,
  searches: readonly ShownSearch[],
): { search: ShownSearch; hitIndex: number } | undefined {
  const isInferredClick = action.kind === 'click' && action.queryId === undefined;
  const maxAge = isInferredClick ? INFERRED_CLICK_MS : ATTRIBUTION_DAYS * 24 * 60 * MINUTE_MS;
  for (const search of searches) {
    const age = action.time - search.time;
    if (age < -CLOCK_SKEW_MS || age > maxAge) continue;
    const { skuIds, spuIds } = search.page;
    const hitIndex = [skuIds.indexOf(action.skuId ?? 0), spuIds.indexOf(spuId ?? 0)].find(
      (index) => index >= 0,
    );
    if (hitIndex !== undefined) return { search, hitIndex };
  }
  return undefined;
}

/**
 * Returns the page of the visitor's previous query, unless one query contains the other: 手机 and then 华为手机 is a
 * narrower search, and no synonym.
 * @param recent with the latest first
 */
export function findRewordedPage(
  search: ShownSearch,
  recent: readonly ShownSearch[],
): ResultPage | undefined {
  const { topic, query } = search.page;
  const position = recent.findIndex(({ page, time }) => page.topic === topic && time <= search.time);
  const previous = position < 0 ? undefined : recent.slice(position).find(({ page }) => page.topic !== topic);
  if (!previous || search.time - previous.time > REWORDING_MS) return undefined;
  const [before, after] = [previous.page.query, query].map(toSynonymKey);
  return before && after && !before.includes(after) && !after.includes(before) ? previous.page : undefined;
}

function toSynonymKey(query: string | undefined): string {
  return query === undefined || query.length > MERCHANDISING_LIMITS.wordLength
    ? ''
    : normalisedKey(tokenise(query));
}
