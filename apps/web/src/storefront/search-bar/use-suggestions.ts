import { debounce } from 'es-toolkit';
import { computed, onScopeDispose, ref, watch, type ComputedRef } from 'vue';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';

const DEBOUNCE_MS = 150;

async function fetchSuggestions(prefix: string | null, signal: AbortSignal): Promise<string[]> {
  if (prefix === null) return [];
  const query = new URLSearchParams({ q: prefix, size: '8' }).toString();
  return (await request<{ text: string }[]>(`/api/list/suggest?${query}`, { signal })).map(
    ({ text }) => text,
  );
}

/**
 * Fetches search suggestions as the shopper types, debounced.
 * @param prefix returns null while no suggestions are needed
 */
export function useSuggestions(prefix: () => string | null): ComputedRef<string[]> {
  const debouncedPrefix = ref(prefix());
  const updatePrefix = debounce(() => (debouncedPrefix.value = prefix()), DEBOUNCE_MS);
  watch(prefix, (value) => {
    updatePrefix();
    if (value === null) updatePrefix.flush();
  });
  onScopeDispose(updatePrefix.cancel);

  const { data, error } = useAsyncData(() => debouncedPrefix.value, fetchSuggestions);
  // Search works without suggestions, so an error here is not shown.
  return computed(() => (error.value || prefix() === null ? [] : (data.value ?? [])));
}
