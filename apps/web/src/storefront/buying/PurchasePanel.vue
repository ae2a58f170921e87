<script setup lang="ts">
import type { OwnOrder, Sale } from '@huojia/contracts';
import { onUnmounted, ref, useTemplateRef, watch } from 'vue';
import { useLatest } from '../../api/use-latest';
import { useRepeat } from '../../api/use-repeat';
import { usePhase } from '../sales/use-phase';
import BuyForm from './BuyForm.vue';
import OrderProgress from './OrderProgress.vue';
import { readOwnOrders } from './sale-calls';

const RETRY_MS = 5000;

const { sale } = defineProps<{ sale: Sale }>();
const emit = defineEmits<{ outdated: [] }>();
const phase = usePhase(() => sale);
const panel = useTemplateRef<HTMLElement>('panel');

const orderId = ref<string>();
const isRetry = ref(false);

// Not asked before the start, or at it, when a crowd is waiting and nobody has an order.
const own = useLatest(
  () => null,
  async (_, signal): Promise<OwnOrder[]> =>
    phase.value === 'upcoming' ? [] : readOwnOrders({ saleId: String(sale.id) }, signal),
);
useRepeat(own, () => (own.failure.value?.isOutage ? RETRY_MS : undefined));
watch(own.data, (orders = []) => {
  const live = orders.find(({ state }) => state !== 'cancelled' && state !== 'failed');
  const shown = live ?? (phase.value === 'ended' ? orders[0] : undefined);
  if (shown && shown.orderId !== orderId.value) show(shown.orderId);
});

// The shopper may have ordered on another device meanwhile.
function onReturn(): void {
  if (!document.hidden) own.reload();
}
document.addEventListener('visibilitychange', onReturn);
onUnmounted(() => document.removeEventListener('visibilitychange', onReturn));

function show(id: string | undefined): void {
  holdFocus();
  orderId.value = id;
  isRetry.value = id === undefined;
}

/** The button that was pressed is about to go, and would take the focus with it. */
function holdFocus(): void {
  if (panel.value?.contains(document.activeElement)) panel.value.focus({ preventScroll: true });
}
</script>

<template>
  <div ref="panel" tabindex="-1">
    <OrderProgress
      v-if="orderId"
      :key="orderId"
      :order-id
      :may-retry="phase !== 'ended'"
      @cancelling="holdFocus"
      @over="own.reload"
      @moved="emit('outdated')"
      @leave="show(undefined)"
    />
    <BuyForm v-else :sale :is-retry @ordered="show" @outdated="emit('outdated')" />
  </div>
</template>
