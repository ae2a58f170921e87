import type { SearchResponse } from '@huojia/contracts';
import { union } from 'es-toolkit';
import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import { useRouter } from 'vue-router';
import { useAsyncData, type AsyncData } from '../../api/use-async-data';
import { categoryPathOf, findCategoryPath, type Category } from '../categories/category-tree';
import { useCategories } from '../categories/use-categories';
import { followRedirect } from '../navigation/follow-redirect';
import { MAX_ATTRIBUTES } from '../search/attribute-filters';
import { searchGoods } from '../search/search-goods';
import { scopeOf, searchLink, toSearchRequest, type SearchState } from '../search/search-state';
import { currentEntry, earlierQueryId, isRepeat, mayRedirect, REDIRECTED, withSearch } from './new-search';

/** A result stays on screen while the next one loads, so it records the state that it was fetched for. */
export interface LoadedSearch extends SearchResponse {
  searchState: SearchState;
}

export interface SearchResultsState extends AsyncData<LoadedSearch> {
  /** The path to the selected category. Empty if none is selected, or if the category no longer exists. */
  path: ComputedRef<Category[]>;
  /** Fetches all the values of an attribute, with these results and those of later filters. */
  expandAttribute: (attrId: number) => void;
}

interface SearchOptions {
  expandAttrs: number[];
  analytics?: false;
}

async function fetchResults(
  searchState: SearchState,
  options: SearchOptions,
  signal: AbortSignal,
): Promise<LoadedSearch> {
  const response = await searchGoods({ ...toSearchRequest(searchState), ...options }, signal);
  // An old link may point to a page that no longer exists.
  const isPastEnd = response.goodsList.length === 0 && searchState.page > 1;
  if (!isPastEnd) return { ...response, searchState };
  // A large total is an estimate, so the reported last page may be empty too.
  return fetchResults(
    { ...searchState, page: Math.max(1, Math.min(response.totalPages, searchState.page - 1)) },
    options,
    signal,
  );
}

/** Runs the search that the state describes, follows its redirect, and corrects the URL if its page is past the end. */
export function useSearchResults(state: () => SearchState): SearchResultsState {
  const router = useRouter();
  const { all: tree } = useCategories();
  const expanded = shallowRef<{ scope: string; attrIds: number[] }>();
  const expandedIds = (): number[] =>
    expanded.value?.scope === scopeOf(state()) ? expanded.value.attrIds : [];
  let shownState: SearchState | undefined;

  const results = useAsyncData(
    () => ({ searchState: state(), expandAttrs: expandedIds() }),
    async ({ searchState, expandAttrs }, signal) => {
      const entry = currentEntry();
      const visit = { state: searchState, previous: shownState, isRevisit: entry.searched === true };
      const earlierId = earlierQueryId(entry, searchState);
      const analytics = isRepeat(entry, searchState) ? false : undefined;
      const fetched = await fetchResults(searchState, { expandAttrs, analytics }, signal);
      const result = { ...fetched, queryId: earlierId ?? fetched.queryId };
      if (signal.aborted) return result;
      history.replaceState(withSearch(currentEntry(), result.searchState, result.queryId), '');
      // Leaving aborts this search, so its goods never flash by.
      if (result.redirect && mayRedirect(visit)) await followRedirect(router, result.redirect, REDIRECTED);
      return result;
    },
  );

  function expandAttribute(attrId: number): void {
    expanded.value = {
      scope: scopeOf(state()),
      attrIds: union(expandedIds(), [attrId]).slice(-MAX_ATTRIBUTES),
    };
  }

  watch(results.data, (result) => {
    shownState = result?.searchState;
    if (result && result.searchState.page !== state().page)
      void router.replace(searchLink(result.searchState));
  });

  const path = computed((): Category[] => {
    const { category } = state();
    if (!category) return [];
    // Prefer the path on the first hit, because the tree may still be loading, have failed to load, or predate the
    // category.
    const goods = results.data.value?.goodsList[0];
    const pathFromGoods = goods ? categoryPathOf(goods).slice(0, category.level) : [];
    return pathFromGoods.at(-1)?.id === category.id
      ? pathFromGoods
      : findCategoryPath(tree.value ?? [], category);
  });
  return { ...results, path, expandAttribute };
}
