/** Tells a new search from another look at the same one. Only a new one is counted, or follows a redirect. */
import { countFilters, scopeOf, type SearchState } from '../search/search-state';

/** The state of a history entry whose search has run. It survives Back, Forward and a reload. */
export const SEARCHED = { searched: true };

export const wasEntrySearched = (): boolean =>
  (history.state as Partial<typeof SEARCHED> | null)?.searched === true;

export function markEntryAsSearched(): void {
  history.replaceState({ ...(history.state as object | null), ...SEARCHED }, '');
}

export interface SearchVisit {
  state: SearchState;
  /** The search that the page showed before this one. */
  previous?: SearchState;
  /** Whether this history entry's search has run before. */
  isRevisit: boolean;
}

export function isRepeat({ state, previous, isRevisit }: SearchVisit): boolean {
  return isRevisit || state.keyword === previous?.keyword;
}

/** A shopper who has filtered, sorted or turned a page has asked for these very goods, and is not sent away. */
export function mayRedirect({ state, previous, isRevisit }: SearchVisit): boolean {
  const isSameScope = previous !== undefined && scopeOf(previous) === scopeOf(state);
  const isRefined =
    countFilters(state) > 0 || state.literal || state.page > 1 || (state.sort ?? 'best') !== 'best';
  return !isRevisit && !isSameScope && !isRefined;
}
