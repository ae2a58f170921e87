import { onScopeDispose, ref, watch } from 'vue';
import { call } from '../api/call';
import { useLatest, type Latest } from '../api/use-latest';
import { useRepeat } from '../api/use-repeat';

const TICK_MS = 100;
const RETRY_MS = 3000;
const GOOD_TRIP_MS = 300;
const MOST_READINGS = 3;
const JUMP_MS = 1000;

/** In milliseconds since 1970. It runs while a page has `useServerClock`, and is undefined until the server answers. */
export const serverNow = ref<number>();

/** How far the server's clock is ahead of `performance.now()`, which setting the device's clock does not move. */
async function measureLead(signal: AbortSignal): Promise<number> {
  let best = { trip: Infinity, lead: 0 };
  // The error is at most half the round trip, so a slow reading is taken again.
  for (let taken = 0; taken < MOST_READINGS && best.trip > GOOD_TRIP_MS; taken += 1) {
    const sent = performance.now();
    const { now } = await call<{ now: string }>('/api/activity/time', { signal });
    const trip = performance.now() - sent;
    if (trip < best.trip) best = { trip, lead: Date.parse(now) - (sent + trip / 2) };
  }
  return best.lead;
}

const deviceLead = (): number => Date.now() - performance.now();

export function useServerClock(): Latest<number> {
  const lead = useLatest(
    () => null,
    (_, signal) => measureLead(signal),
  );
  useRepeat(lead, () => (lead.failure.value ? RETRY_MS : undefined));

  let lastDeviceLead = deviceLead();
  function tick(): void {
    // performance.now() may stand still while a phone sleeps, which shows as a jump of the device's clock.
    if (Math.abs(deviceLead() - lastDeviceLead) > JUMP_MS) lead.reload();
    lastDeviceLead = deviceLead();
    serverNow.value = lead.data.value === undefined ? undefined : performance.now() + lead.data.value;
  }
  watch(lead.data, tick, { immediate: true });
  const timer = setInterval(tick, TICK_MS);
  onScopeDispose(() => clearInterval(timer));
  return lead;
}
