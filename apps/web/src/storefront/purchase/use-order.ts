import type { SaleOrder } from '@huojia/contracts';
import { ref, watch } from 'vue';
import { useAsyncData, type AsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import { shopperRequest } from '../account/session';

const INITIAL_INTERVAL_MS = 400;
const MAX_INTERVAL_MS = 5000;

/**
 * Polls an order until it reaches a final state. Polling backs off, because a long wait in the queue means that the
 * shop is busy.
 */
export function useOrder(orderId: string): AsyncData<SaleOrder> {
  const order = useAsyncData((signal) =>
    shopperRequest<SaleOrder>(`/api/activity/auth/orders/${orderId}`, { signal }),
  );
  const interval = ref(INITIAL_INTERVAL_MS);
  watch(order.loading, (isLoading) => {
    if (isLoading) interval.value = Math.min(MAX_INTERVAL_MS, interval.value * 1.5);
  });
  usePolling(order, () => {
    const state = order.data.value?.state ?? 'queued';
    if (state === 'queued') return interval.value;
    return state === 'placed' ? MAX_INTERVAL_MS : undefined;
  });
  return order;
}
