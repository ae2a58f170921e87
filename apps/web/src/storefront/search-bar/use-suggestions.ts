import { debounce } from 'es-toolkit';
import { computed, onScopeDispose, ref, watch, type ComputedRef } from 'vue';
import { call } from '../../api/call';
import { useLatest } from '../../api/use-latest';

const PAUSE_MS = 150;

async function suggest(typed: string | null, signal: AbortSignal): Promise<string[]> {
  if (typed === null) return [];
  const query = new URLSearchParams({ q: typed, size: '8' }).toString();
  return (await call<{ text: string }[]>(`/api/list/suggest?${query}`, { signal })).map(({ text }) => text);
}

/** @param typed gives null while no suggestions are wanted */
export function useSuggestions(typed: () => string | null): ComputedRef<string[]> {
  const paused = ref(typed());
  const settle = debounce(() => (paused.value = typed()), PAUSE_MS);
  watch(typed, (now) => {
    settle();
    if (now === null) settle.flush();
  });
  onScopeDispose(settle.cancel);

  const { data, failure } = useLatest(() => paused.value, suggest);
  // Searching works without suggestions, so their failure is not worth a message.
  return computed(() => (failure.value || typed() === null ? [] : (data.value ?? [])));
}
