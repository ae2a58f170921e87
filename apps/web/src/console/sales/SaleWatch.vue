<script setup lang="ts">
import type { StaffOrder, SaleWithOrderCounts } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useLatest } from '../../api/use-latest';
import { useRepeat } from '../../api/use-repeat';
import OlderTurner from '../address/OlderTurner.vue';
import { useAddress } from '../address/use-address';
import LoadState from '../feedback/LoadState.vue';
import { useTask } from '../forms/use-task';
import { staffCall } from '../session/session';
import OrderRow from './OrderRow.vue';
import type { SaleTask } from './sale-task';
import SaleRow from './SaleRow.vue';
import SaleTaskDialog from './SaleTaskDialog.vue';

/** Fewer than the server gives, so that the rest tell whether there are older ones. */
const PAGE_SIZE = 50;
const REFRESH_SECONDS = 2;

const { saleId } = defineProps<{ saleId: number }>();
const { t, n } = useI18n();
const address = useAddress();

const watched = useLatest(
  () => ({ before: address.read('before') }),
  (query, signal) =>
    Promise.all([
      staffCall<SaleWithOrderCounts>(`activity/sales/${saleId}`, { signal }),
      staffCall<StaffOrder[]>(`activity/sales/${saleId}/orders?${new URLSearchParams(query).toString()}`, {
        signal,
      }),
    ]),
);
useRepeat(watched, () => (watched.failure.value?.isOutage === false ? undefined : REFRESH_SECONDS * 1000));
const { task, finish } = useTask<SaleTask>(watched.reload);
</script>

<template>
  <div class="row apart">
    <RouterLink class="link" :to="{ query: {} }" aria-current-value="false"
      >← {{ t('sales.all') }}</RouterLink
    >
    <a class="link" :href="`/sales/${saleId}`">{{ t('sales.inShop') }}</a>
  </div>
  <LoadState v-slot="{ data: [sale, orders] }" :of="watched" steady>
    <section class="card stack tight" :aria-label="sale.skuName">
      <ul class="entries">
        <SaleRow class="alone" :sale @task="task = $event" />
      </ul>
      <dl>
        <div
          v-for="(count, name) in { remaining: sale.remaining, live: sale.orders, paid: sale.paid }"
          :key="name"
        >
          <dt class="note">{{ t(`sales.${name}`) }}</dt>
          <dd>{{ n(count) }}</dd>
        </div>
      </dl>
      <p class="note">{{ t('sales.allotment') }} {{ t('sales.refreshes', { seconds: REFRESH_SECONDS }) }}</p>
    </section>
    <section class="card stack tight" :aria-label="t('sales.orders')">
      <h2>{{ t('sales.orders') }}</h2>
      <ul v-if="orders.length > 0" class="entries">
        <OrderRow v-for="order in orders.slice(0, PAGE_SIZE)" :key="order.orderId" :order />
      </ul>
      <p v-else class="nothing">{{ t('sales.noOrders') }}</p>
      <OlderTurner :next="orders.length > PAGE_SIZE ? orders[PAGE_SIZE - 1]?.orderId : undefined" />
    </section>
  </LoadState>
  <SaleTaskDialog v-if="task" :task @close="finish" />
</template>

<style scoped>
.entries > .alone {
  padding-top: 0;
  border-top: 0;
}

dl {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 200px));
  gap: 12px;
  margin: 0;
}

dd {
  margin: 0;
  font-size: 26px;
  font-variant-numeric: tabular-nums;
}
</style>
