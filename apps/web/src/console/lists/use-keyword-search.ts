import { useAsyncData, type AsyncData } from '../../api/use-async-data';
import { useQueryParams } from '../navigation/use-query-params';
import { staffRequest } from '../session/session';

const PAGE_SIZE = 20;

interface KeywordSearch<T> {
  results: AsyncData<T>;
  /** Searches for the keyword. Repeating the current search reloads it. */
  search: (keyword: string) => void;
}

/** Fetches `PATH/PAGE/SIZE?keyword=…`, taking the page and the keyword from the URL. */
export function useKeywordSearch<T>(
  path: string,
  filters: () => Record<string, string> = () => ({}),
): KeywordSearch<T> {
  const queryParams = useQueryParams();
  const results = useAsyncData(
    () => ({ page: queryParams.page(), keyword: queryParams.get('q'), ...filters() }),
    ({ page, ...query }, signal) =>
      staffRequest<T>(`${path}/${page}/${PAGE_SIZE}?${new URLSearchParams(query).toString()}`, { signal }),
  );
  return {
    results,
    search(keyword) {
      if (keyword === queryParams.get('q') && queryParams.page() === 1) results.reload();
      else queryParams.update({ q: keyword });
    },
  };
}
