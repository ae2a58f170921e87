<script setup lang="ts">
/** The shopper's orders in all flash sales, newest first, with a "Load more" button. */
import type { OwnOrder } from '@huojia/contracts';
import { ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import EmptyState from '../feedback/EmptyState.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';
import { fetchOwnOrders } from '../purchase/purchase-api';
import OrderRow from './OrderRow.vue';

/** The server returns more rows than this at a time, so any extra rows show that there is another page. */
const PAGE_SIZE = 50;

const { t } = useI18n();
const { busy, error, run } = useMutation();
const orders = shallowRef<OwnOrder[]>();
const hasMore = ref(false);

async function fetchNextPage(): Promise<void> {
  const page = await fetchOwnOrders({ before: orders.value?.at(-1)?.orderId ?? '' });
  orders.value = [...(orders.value ?? []), ...page.slice(0, PAGE_SIZE)];
  hasMore.value = page.length > PAGE_SIZE;
}
void run(fetchNextPage);
</script>

<template>
  <EmptyState v-if="orders?.length === 0" icon="bolt" :title="t('order.none')" :hint="t('order.noneHint')">
    <RouterLink class="button primary" to="/sales">{{ t('sales.all') }}</RouterLink>
  </EmptyState>
  <template v-else-if="orders">
    <ul class="surface">
      <li v-for="order in orders" :key="order.orderId"><OrderRow :order /></li>
    </ul>
    <ErrorMessage :error />
    <button
      v-if="hasMore"
      type="button"
      class="button"
      :aria-disabled="busy || undefined"
      @click="run(fetchNextPage)"
    >
      {{ t('order.more') }}
    </button>
  </template>
  <ServiceUnavailable v-else-if="error" :retrying="busy" @retry="run(fetchNextPage)" />
  <div v-else class="skeleton" aria-busy="true">
    <span class="sr-only">{{ t('layout.loading') }}</span>
  </div>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--border);
}

.skeleton {
  height: 130px;
  border-radius: var(--radius);
}
</style>
