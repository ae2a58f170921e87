<script setup lang="ts">
import type { SaleOrder } from '@huojia/contracts';
import { watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { formatPrice } from '../../goods/format-price';
import { formatTime } from '../../language/format-time';
import { shopperCall } from '../account/session';
import ConfirmButton from '../forms/ConfirmButton.vue';
import ProblemNote from '../forms/ProblemNote.vue';
import { useAction } from '../forms/use-action';
import { useOrder } from './use-order';

const NO_SUCH_ORDER = 201;

const { orderId } = defineProps<{ orderId: string; mayRetry: boolean }>();
const emit = defineEmits<{ cancelling: []; moved: []; over: []; leave: [] }>();
const { t, locale } = useI18n();
const { data: order, failure: unread, reload } = useOrder(orderId);
const { busy, failure, run } = useAction();

watch(
  () => order.value?.state,
  (state) => {
    emit('moved');
    if (state === 'cancelled' || state === 'failed') emit('over');
  },
);
watch(unread, (now) => {
  if (now?.code === NO_SUCH_ORDER) emit('leave');
});

async function cancel(): Promise<void> {
  try {
    const after = await shopperCall<SaleOrder>(`/api/activity/auth/orders/${orderId}/cancel`, { body: {} });
    emit('cancelling');
    order.value = after;
  } finally {
    // Drops a read from before the change. After a failure, it shows what did happen.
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
            t(`order.advice.${order.state}`, {
              time: order.payBy && formatTime(order.payBy, locale, 'medium'),
            })
          }}
        </p>
      </template>
      <p v-else>{{ t('frame.loading') }}</p>
      <p v-if="unread" class="faint">{{ t('order.stale') }}</p>
    </div>
    <p class="faint">
      {{ t('order.id', { id: orderId }) }}
      <template v-if="order?.price !== undefined"> · {{ formatPrice(order.price) }}</template>
    </p>
    <template v-if="order?.state === 'placed'">
      <ConfirmButton
        :label="t('order.cancel')"
        :question="t('order.cancelQuestion')"
        :confirmation="t('order.confirmCancel')"
        :busy
        @confirm="run(cancel)"
      />
      <ProblemNote :failure />
    </template>
    <button
      v-else-if="mayRetry && (order?.state === 'cancelled' || order?.state === 'failed')"
      type="button"
      class="button primary wide"
      @click="emit('leave')"
    >
      {{ t('order.again') }}
    </button>
  </section>
</template>

<style scoped>
.order.stack {
  gap: 10px;
  padding: 16px 18px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

h2 {
  font-size: 18px;
}

.queued {
  background: var(--note-wash);
}

.placed,
.paid {
  background: var(--good-wash);
}

:is(.placed, .paid) h2 {
  color: var(--good);
}
</style>
