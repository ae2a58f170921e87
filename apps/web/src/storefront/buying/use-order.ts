import type { SaleOrder } from '@huojia/contracts';
import { ref, watch } from 'vue';
import { useLatest, type Latest } from '../../api/use-latest';
import { useRepeat } from '../../api/use-repeat';
import { shopperCall } from '../account/session';

const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 5000;

/** Asks until the order can change no more, and less often the longer it waits, since a long queue means a busy shop. */
export function useOrder(orderId: string): Latest<SaleOrder> {
  const order = useLatest(
    () => null,
    (_, signal) => shopperCall<SaleOrder>(`/api/activity/auth/orders/${orderId}`, { signal }),
  );
  const pause = ref(FIRST_PAUSE_MS);
  watch(order.loading, (isLoading) => {
    if (isLoading) pause.value = Math.min(LONGEST_PAUSE_MS, pause.value * 1.5);
  });
  useRepeat(order, () => {
    const state = order.data.value?.state ?? 'queued';
    if (state === 'queued') return pause.value;
    return state === 'placed' ? LONGEST_PAUSE_MS : undefined;
  });
  return order;
}
