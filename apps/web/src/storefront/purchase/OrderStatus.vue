<script setup lang="ts">
/** Shows an order's state as it changes, with a button to cancel it or to buy again. */
import type { SaleOrder } from '@huojia/contracts';
import { watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import { formatPrice } from '../../goods/format-price';
import { formatTime } from '../../i18n/format-time';
import { shopperRequest } from '../account/session';
import ConfirmButton from '../forms/ConfirmButton.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';
import { useOrder } from './use-order';

const NO_SUCH_ORDER = 201;

const { orderId } = defineProps<{ orderId: string; canRetry: boolean }>();
const emit = defineEmits<{ cancelling: []; stateChange: []; released: []; dismiss: [] }>();
const { t, locale } = useI18n();
const { data: order, error: pollError, reload } = useOrder(orderId);
const { busy, error, run } = useMutation();

watch(
  () => order.value?.state,
  (state) => {
    emit('stateChange');
    if (state === 'cancelled' || state === 'failed') emit('released');
  },
);
watch(pollError, (latest) => {
  if (latest?.code === NO_SUCH_ORDER) emit('dismiss');
});

async function cancel(): Promise<void> {
  try {
    const cancelled = await shopperRequest<SaleOrder>(`/api/activity/auth/orders/${orderId}/cancel`, {
      body: {},
    });
    emit('cancelling');
    order.value = cancelled;
  } finally {
    // Reloading aborts any poll that started before the cancellation. After an error, it shows what really happened.
    reload();
  }
}
</script>

<template>
  <section class="order stack" :class="order?.state" :aria-label="t('order.title')">
    <div role="status">
      <template v-if="order">
        <h2>{{ t(`order.states.${order.state}`) }}</h2>
        <p>
          {{
            t(`order.hints.${order.state}`, {
              time: order.payBy && formatTime(order.payBy, locale, 'medium'),
            })
          }}
        </p>
      </template>
      <p v-else>{{ t('layout.loading') }}</p>
      <p v-if="pollError" class="muted">{{ t('order.stale') }}</p>
    </div>
    <p class="muted">
      {{ t('order.id', { id: orderId }) }}
      <template v-if="order?.price !== undefined"> · {{ formatPrice(order.price) }}</template>
    </p>
    <template v-if="order?.state === 'placed'">
      <a v-if="order.payUrl" class="button primary wide" :href="order.payUrl">{{ t('order.pay') }}</a>
      <p v-else>{{ t('order.noOnlinePayment') }}</p>
      <ConfirmButton
        :label="t('order.cancel')"
        :question="t('order.cancelQuestion')"
        :confirmation="t('order.confirmCancel')"
        :busy
        @confirm="run(cancel)"
      />
      <ErrorMessage :error />
    </template>
    <button
      v-else-if="canRetry && (order?.state === 'cancelled' || order?.state === 'failed')"
      type="button"
      class="button primary wide"
      @click="emit('dismiss')"
    >
      {{ t('order.again') }}
    </button>
  </section>
</template>

<style scoped>
.order.stack {
  gap: 10px;
  padding: 16px 18px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

h2 {
  font-size: 18px;
}

.queued {
  background: var(--warning-tint);
}

.placed,
.paid {
  background: var(--success-tint);
}

:is(.placed, .paid) h2 {
  color: var(--success);
}
</style>
