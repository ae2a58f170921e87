import { computed, watch } from 'vue';
import type { AsyncData } from '../api/use-async-data';
import { useServerTime } from './use-server-time';

const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = 60_000;

/**
 * Reloads data at the time when it says that it expires. A cache may serve the old data for a moment longer, so the
 * reload is repeated, ever more slowly, for as long as that time is in the past.
 */
export function useReloadAt({ loading, reload }: AsyncData<unknown>, expiry: () => string | undefined): void {
  const now = useServerTime(() => expiry() !== undefined);
  const hasExpired = computed((): boolean => {
    const time = expiry();
    return time !== undefined && now.value !== undefined && now.value >= Date.parse(time);
  });
  let delayMs = 0;

  watch([hasExpired, loading], ([isDue, isLoading], _, onCleanup) => {
    if (!isDue) delayMs = 0;
    if (!isDue || isLoading) return;
    const timer = setTimeout(reload, delayMs);
    delayMs = Math.min(2 * delayMs || FIRST_RETRY_MS, MAX_RETRY_MS);
    onCleanup(() => clearTimeout(timer));
  });
}
