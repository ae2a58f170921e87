import { onScopeDispose, ref, watch } from 'vue';
import { request } from '../api/client';
import { useAsyncData, type AsyncData } from '../api/use-async-data';
import { usePolling } from '../api/use-polling';

const TICK_MS = 100;
const RETRY_MS = 3000;
const MAX_ROUND_TRIP_MS = 300;
const MAX_SAMPLES = 3;
const CLOCK_JUMP_MS = 1000;

/**
 * The server's time in epoch milliseconds. It ticks while a component uses `useServerClock`, and is undefined until
 * the first response.
 */
export const serverNow = ref<number>();

/**
 * Measures how far the server's clock is ahead of `performance.now()`. Unlike `Date.now()`, that timer is not affected
 * when the device's clock is changed.
 */
export async function measureOffset(signal: AbortSignal): Promise<number> {
  let best = { roundTrip: Infinity, offset: 0 };
  // The error is at most half the round trip, so a slow sample is taken again.
  for (let samples = 0; samples < MAX_SAMPLES && best.roundTrip > MAX_ROUND_TRIP_MS; samples += 1) {
    const sentAt = performance.now();
    const { now } = await request<{ now: string }>('/api/activity/time', { signal });
    const roundTrip = performance.now() - sentAt;
    if (roundTrip < best.roundTrip) best = { roundTrip, offset: Date.parse(now) - (sentAt + roundTrip / 2) };
  }
  return best.offset;
}

export const deviceOffset = (): number => Date.now() - performance.now();

/** Keeps `serverNow` in step with the server, so that countdowns do not depend on the device's clock. */
export function useServerClock(): AsyncData<number> {
  const offset = useAsyncData(measureOffset);
  usePolling(offset, () => (offset.error.value ? RETRY_MS : undefined));

  let lastDeviceOffset = deviceOffset();
  function tick(): void {
    // performance.now() may pause while a phone sleeps. That looks like a jump of the device's clock, so measure
    // again.
    if (Math.abs(deviceOffset() - lastDeviceOffset) > CLOCK_JUMP_MS) offset.reload();
    lastDeviceOffset = deviceOffset();
    serverNow.value = offset.data.value === undefined ? undefined : performance.now() + offset.data.value;
  }
  watch(offset.data, tick, { immediate: true });
  const timer = setInterval(tick, TICK_MS);
  onScopeDispose(() => clearInterval(timer));
  return offset;
}
