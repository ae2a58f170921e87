import { useRoute, useRouter } from 'vue-router';

interface QueryParams {
  /** Returns an empty string if the parameter is absent. */
  get: (key: string) => string;
  page: () => number;
  /**
   * Merges the values into the URL, and removes those set to ''. The page number is reset unless `values` includes
   * one.
   */
  update: (values: Record<string, string | number>) => void;
}

/** Reads and writes a page's state in the query string, so that Back, reloading and sharing a link all work. */
export function useQueryParams(): QueryParams {
  const route = useRoute();
  const router = useRouter();
  const get = (key: string): string => [route.query[key]].flat()[0] ?? '';
  return {
    get,
    page: () => (/^[1-9]\d{0,7}$/.test(get('page')) ? Number(get('page')) : 1),
    update(values) {
      const entries = Object.entries({ ...route.query, page: '', ...values });
      void router.push({ query: Object.fromEntries(entries.filter(([, value]) => value !== '')) });
    },
  };
}
