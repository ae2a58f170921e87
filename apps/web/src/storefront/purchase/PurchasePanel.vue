<script setup lang="ts">
/** Shows the signed-in shopper's order in a sale if they have one, and the buy form otherwise. */
import type { OwnOrder, Sale } from '@huojia/contracts';
import { onUnmounted, ref, useTemplateRef, watch } from 'vue';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import { useSalePhase } from '../../sales/use-sale-phase';
import BuyForm from './BuyForm.vue';
import OrderStatus from './OrderStatus.vue';
import { fetchOwnOrders } from './purchase-api';

const RETRY_MS = 5000;

const { sale } = defineProps<{ sale: Sale }>();
const emit = defineEmits<{ stale: [] }>();
const phase = useSalePhase(() => sale);
const panel = useTemplateRef<HTMLElement>('panel');

const orderId = ref<string>();
const isRetry = ref(false);

// Orders are not fetched before the sale starts or when it opens, because traffic peaks then and nobody has an order
// yet.
const ownOrders = useAsyncData(async (signal): Promise<OwnOrder[]> =>
  phase.value === 'upcoming' ? [] : fetchOwnOrders({ saleId: String(sale.id) }, signal),
);
usePolling(ownOrders, () => (ownOrders.error.value?.isOutage ? RETRY_MS : undefined));
watch(ownOrders.data, (orders = []) => {
  const activeOrder = orders.find(({ state }) => state !== 'cancelled' && state !== 'failed');
  const orderToShow = activeOrder ?? (phase.value === 'ended' ? orders[0] : undefined);
  if (orderToShow && orderToShow.orderId !== orderId.value) showOrder(orderToShow.orderId);
});

// The shopper may have ordered on another device while this tab was hidden.
function onVisibilityChange(): void {
  if (!document.hidden) ownOrders.reload();
}
document.addEventListener('visibilitychange', onVisibilityChange);
onUnmounted(() => document.removeEventListener('visibilitychange', onVisibilityChange));

function showOrder(id: string | undefined): void {
  keepFocusInPanel();
  orderId.value = id;
  isRetry.value = id === undefined;
}

/** The clicked button is about to be removed, and focus would be lost with it. */
function keepFocusInPanel(): void {
  if (panel.value?.contains(document.activeElement)) panel.value.focus({ preventScroll: true });
}
</script>

<template>
  <div ref="panel" tabindex="-1">
    <OrderStatus
      v-if="orderId"
      :key="orderId"
      :order-id
      :can-retry="phase !== 'ended'"
      @cancelling="keepFocusInPanel"
      @released="ownOrders.reload"
      @state-change="emit('stale')"
      @dismiss="showOrder(undefined)"
    />
    <BuyForm v-else :sale :is-retry @ordered="showOrder" @stale="emit('stale')" />
  </div>
</template>
