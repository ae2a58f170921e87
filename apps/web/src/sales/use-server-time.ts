import { computed, ref, watch, type ComputedRef } from 'vue';
import { useAsyncData } from '../api/use-async-data';
import { deviceOffset, measureOffset } from './server-clock';

const TICK_MS = 250;

/**
 * The time in epoch milliseconds, for a page that only sometimes has a deadline to watch. It sends no request and is
 * undefined until it is needed. It is the server's time, or the device's if the server's cannot be read.
 */
export function useServerTime(isNeeded: () => boolean): ComputedRef<number | undefined> {
  const skew = useAsyncData(isNeeded, async (needed, signal) =>
    needed ? (await measureOffset(signal)) - deviceOffset() : undefined,
  );
  const deviceNow = ref(Date.now());
  watch(
    isNeeded,
    (needed, _, onCleanup) => {
      if (!needed) return;
      deviceNow.value = Date.now();
      const timer = setInterval(() => (deviceNow.value = Date.now()), TICK_MS);
      onCleanup(() => clearInterval(timer));
    },
    { immediate: true },
  );
  return computed(() =>
    isNeeded() && !skew.loading.value ? deviceNow.value + (skew.data.value ?? 0) : undefined,
  );
}
