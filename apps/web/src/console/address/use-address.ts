import { useRoute, useRouter } from 'vue-router';

interface Address {
  /** Empty when absent. */
  read: (key: string) => string;
  page: () => number;
  /** Keeps the other keys, and drops those set to nothing. A change starts from the first page unless it names one. */
  change: (values: Record<string, string | number>) => void;
}

/** A page's state in the query string, so that Back, reloading and sharing all work. */
export function useAddress(): Address {
  const route = useRoute();
  const router = useRouter();
  const read = (key: string): string => [route.query[key]].flat()[0] ?? '';
  return {
    read,
    page: () => (/^[1-9]\d{0,7}$/.test(read('page')) ? Number(read('page')) : 1),
    change(values) {
      const entries = Object.entries({ ...route.query, page: '', ...values });
      void router.push({ query: Object.fromEntries(entries.filter(([, value]) => value !== '')) });
    },
  };
}
