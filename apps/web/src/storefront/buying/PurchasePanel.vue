<script setup lang="ts">
import type { Sale } from '@huojia/model';
import { ref, useTemplateRef } from 'vue';
import { stored } from '../../storage/stored';
import { usePhase } from '../sales/use-phase';
import BuyForm from './BuyForm.vue';
import OrderProgress from './OrderProgress.vue';

const { sale, shopperId } = defineProps<{ sale: Sale; shopperId: string }>();
const emit = defineEmits<{ outdated: [] }>();
const phase = usePhase(() => sale);
const panel = useTemplateRef<HTMLElement>('panel');

// By shopper too, since people share browsers.
const storedOrder = stored(`huojia.order.${sale.id}.${shopperId}`);
const orderId = ref(storedOrder.read());
const isRetry = ref(false);

function show(id: string | undefined): void {
  storedOrder.write(id);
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
      :order-id
      :may-retry="phase !== 'ended'"
      @cancelling="holdFocus"
      @moved="emit('outdated')"
      @leave="show(undefined)"
    />
    <BuyForm v-else :sale :is-retry @ordered="show" @outdated="emit('outdated')" />
  </div>
</template>
