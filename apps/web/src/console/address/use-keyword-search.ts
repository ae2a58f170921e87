import { useLatest, type Latest } from '../../api/use-latest';
import { staffCall } from '../session/session';
import { useAddress } from './use-address';

const PAGE_SIZE = 20;

interface KeywordSearch<T> {
  found: Latest<T>;
  /** Asking for what is already shown loads it again. */
  find: (keyword: string) => void;
}

/** Reads `PATH/PAGE/SIZE?keyword=…`, for the page and the keyword that the address names. */
export function useKeywordSearch<T>(
  path: string,
  filters: () => Record<string, string> = () => ({}),
): KeywordSearch<T> {
  const address = useAddress();
  const found = useLatest(
    () => ({ page: address.page(), keyword: address.read('q'), ...filters() }),
    ({ page, ...query }, signal) =>
      staffCall<T>(`${path}/${page}/${PAGE_SIZE}?${new URLSearchParams(query).toString()}`, { signal }),
  );
  return {
    found,
    find(keyword) {
      if (keyword === address.read('q') && address.page() === 1) found.reload();
      else address.change({ q: keyword });
    },
  };
}
