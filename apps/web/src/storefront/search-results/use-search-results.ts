import type { SearchResult } from '@huojia/contracts';
import { computed, watch, type ComputedRef } from 'vue';
import { useRouter } from 'vue-router';
import { useAsyncData, type AsyncData } from '../../api/use-async-data';
import { categoryPathOf, findCategoryPath, type Category } from '../categories/category-tree';
import { useCategories } from '../categories/use-categories';
import { searchGoods } from '../search/search-goods';
import { searchLink, toSearchRequest, type SearchState } from '../search/search-state';

/** A result stays on screen while the next one loads, so it records the state that it was fetched for. */
export interface LoadedSearch extends SearchResult {
  searchState: SearchState;
}

export interface SearchResultsState extends AsyncData<LoadedSearch> {
  /** The path to the selected category. Empty if none is selected, or if the category no longer exists. */
  path: ComputedRef<Category[]>;
}

async function fetchResults(searchState: SearchState, signal: AbortSignal): Promise<LoadedSearch> {
  const response = await searchGoods(toSearchRequest(searchState), signal);
  // An old link may point to a page that no longer exists.
  const isPastEnd = response.goodsList.length === 0 && searchState.page > 1;
  if (!isPastEnd) return { ...response, searchState };
  // A large total is an estimate, so the reported last page may be empty too.
  return fetchResults(
    { ...searchState, page: Math.max(1, Math.min(response.totalPages, searchState.page - 1)) },
    signal,
  );
}

/** Runs the search that the state describes, and corrects the URL if its page is past the end. */
export function useSearchResults(state: () => SearchState): SearchResultsState {
  const router = useRouter();
  const { data: tree } = useCategories();
  const results = useAsyncData(state, fetchResults);

  watch(results.data, (result) => {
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
  return { ...results, path };
}
