/** Tells a new search from another look at the same one. Only a new one is counted, or follows a redirect. */
import { countFilters, scopeOf, toSearchRequest, type SearchState } from '../search/search-state';

/** After this long, coming back to a page of results is a new search. */
const REVISIT_MS = 30 * 60_000;

/** What a history entry remembers. It survives Back, Forward and a reload. */
export interface SearchEntry {
  searched?: boolean;
  redirected?: boolean;
  /** The search that first filled the page. `request` is kept because a replaced entry inherits this state. */
  first?: { request: string; queryId: string; time: number };
}

/** The state of a redirect's target. `searched` keeps it from redirecting again. */
export const REDIRECTED = { searched: true, redirected: true } satisfies SearchEntry;

const requestOf = (state: SearchState): string => JSON.stringify(toSearchRequest(state));

export const currentEntry = (): SearchEntry => (history.state as SearchEntry | null) ?? {};

/** Returns the id of the search that has shown this page already, which its clicks still belong to. */
export function earlierQueryId({ first }: SearchEntry, state: SearchState): string | undefined {
  const isSame = first?.request === requestOf(state) && Date.now() - first.time < REVISIT_MS;
  return isSame ? first.queryId : undefined;
}

/** Returns the entry as it is once this search has filled its page. */
export function withSearch(entry: SearchEntry, state: SearchState, queryId: string): SearchEntry {
  if (earlierQueryId(entry, state) === queryId) return entry;
  return { ...entry, searched: true, first: { request: requestOf(state), queryId, time: Date.now() } };
}

/**
 * Whether to keep a request out of the analytics. Sorting, filtering and paging are left in, since their clicks would be
 * ignored otherwise, and the server counts no new search for them. A redirect's keyword is not the shopper's own.
 */
export function isRepeat(entry: SearchEntry, state: SearchState): boolean {
  return earlierQueryId(entry, state) !== undefined || (entry.redirected === true && state.keyword !== '');
}

export interface SearchVisit {
  state: SearchState;
  /** The search that the page showed before this one. */
  previous?: SearchState;
  /** Whether this history entry's search has run before. */
  isRevisit: boolean;
}

/** A shopper who has filtered, sorted or turned a page has asked for these very goods, and is not sent away. */
export function mayRedirect({ state, previous, isRevisit }: SearchVisit): boolean {
  const isSameScope = previous !== undefined && scopeOf(previous) === scopeOf(state);
  const isRefined =
    countFilters(state) > 0 || state.literal || state.page > 1 || (state.sort ?? 'best') !== 'best';
  return !isRevisit && !isSameScope && !isRefined;
}
