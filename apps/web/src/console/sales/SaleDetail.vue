<script setup lang="ts">
/** One flash sale's live counts and orders, which are polled. */
import type { SaleWithOrderCounts, StaffOrder } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useQueryParams } from '../navigation/use-query-params';
import CursorPagination from '../pagination/CursorPagination.vue';
import { staffRequest } from '../session/session';
import OrderRow from './OrderRow.vue';
import SaleDialogs from './SaleDialogs.vue';
import SaleRow from './SaleRow.vue';
import type { SaleDialogState } from './sale-dialog-state';

/** The server returns more rows than this at a time, so any extra rows show that there is an older page. */
const PAGE_SIZE = 50;
const REFRESH_SECONDS = 2;

const { saleId } = defineProps<{ saleId: number }>();
const { t, n } = useI18n();
const queryParams = useQueryParams();

const detail = useAsyncData(
  () => ({ before: queryParams.get('before') }),
  (query, signal) =>
    Promise.all([
      staffRequest<SaleWithOrderCounts>(`activity/sales/${saleId}`, { signal }),
      staffRequest<StaffOrder[]>(`activity/sales/${saleId}/orders?${new URLSearchParams(query).toString()}`, {
        signal,
      }),
    ]),
);
// Polling continues through an outage, but stops if the request is rejected, as it is for an unknown sale.
usePolling(detail, () => (detail.error.value?.isOutage === false ? undefined : REFRESH_SECONDS * 1000));
const { dialog, closeDialog } = useDialog<SaleDialogState>(detail.reload);
</script>

<template>
  <div class="row space-between">
    <RouterLink class="link" :to="{ query: {} }" aria-current-value="false"
      >← {{ t('sales.all') }}</RouterLink
    >
    <a class="link" :href="`/sales/${saleId}`">{{ t('sales.inShop') }}</a>
  </div>
  <AsyncContent v-slot="{ data: [sale, orders] }" :source="detail" polling>
    <section class="card stack tight" :aria-label="sale.skuName">
      <ul class="entries">
        <SaleRow class="standalone" :sale @open-dialog="dialog = $event" />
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
      <p class="note">{{ t('sales.stockNote') }} {{ t('sales.refreshes', { seconds: REFRESH_SECONDS }) }}</p>
    </section>
    <section class="card stack tight" :aria-label="t('sales.orders')">
      <h2>{{ t('sales.orders') }}</h2>
      <ul v-if="orders.length > 0" class="entries">
        <OrderRow v-for="order in orders.slice(0, PAGE_SIZE)" :key="order.orderId" :order />
      </ul>
      <p v-else class="empty-state">{{ t('sales.noOrders') }}</p>
      <CursorPagination
        :next-cursor="orders.length > PAGE_SIZE ? orders[PAGE_SIZE - 1]?.orderId : undefined"
      />
    </section>
  </AsyncContent>
  <SaleDialogs v-if="dialog" :dialog @close="closeDialog" />
</template>

<style scoped>
.entries > .standalone {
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
