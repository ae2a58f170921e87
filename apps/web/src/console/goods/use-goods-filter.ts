import { computed, type ComputedRef } from 'vue';
import { useQueryParams } from '../navigation/use-query-params';

/** The URL's parameters that narrow the list, apart from the keyword. They have the API's names. */
export const FILTER_KEYS = ['category1Id', 'category2Id', 'category3Id', 'tmId', 'stock', 'isSale'] as const;

/** Returns the keyword and the filters that the URL sets, as the API takes them. */
export function useGoodsFilter(): ComputedRef<Record<string, string>> {
  const queryParams = useQueryParams();
  return computed(() => {
    const entries: [string, string][] = FILTER_KEYS.map((key) => [key, queryParams.get(key)]);
    entries.push(['keyword', queryParams.get('q')]);
    return Object.fromEntries(entries.filter(([, value]) => value !== ''));
  });
}
