<script setup lang="ts">
/** Lists the flash sales that have not ended. */
import type { Sale } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import { useServerClock } from '../../sales/server-clock';
import EmptyState from '../feedback/EmptyState.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import { usePageTitle } from '../navigation/use-page-title';
import SaleCard from './SaleCard.vue';

const REFRESH_MS = 15_000;

const { t } = useI18n();
const clock = useServerClock();
const sales = useAsyncData((signal) => request<Sale[]>('/api/activity/sales', { signal }));
usePolling(sales, () => REFRESH_MS);
usePageTitle(() => t('sales.title'));

function retry(): void {
  sales.reload();
  clock.reload();
}
</script>

<template>
  <div class="stack">
    <div class="heading">
      <h1>{{ t('sales.title') }}</h1>
      <p class="muted">{{ t('sales.note') }}</p>
      <RouterLink class="my-orders" to="/sales/orders">{{ t('order.all') }} ›</RouterLink>
    </div>
    <EmptyState
      v-if="sales.data.value?.length === 0"
      icon="bolt"
      :title="t('sales.none')"
      :hint="t('sales.noneHint')"
    >
      <RouterLink class="button primary" :to="{ name: 'list' }">{{ t('list.browseAll') }}</RouterLink>
    </EmptyState>
    <ul v-else-if="sales.data.value && clock.data.value !== undefined" class="grid">
      <li v-for="sale in sales.data.value" :key="sale.id"><SaleCard :sale /></li>
    </ul>
    <ServiceUnavailable
      v-else-if="sales.error.value || clock.error.value"
      :retrying="sales.loading.value"
      @retry="retry"
    />
    <div v-else class="grid" aria-busy="true">
      <span class="sr-only">{{ t('layout.loading') }}</span>
      <div v-for="index in 3" :key="index" class="skeleton" />
    </div>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
  align-items: baseline;
}

h1 {
  font-size: 22px;
}

.my-orders {
  margin-left: auto;
  color: var(--brand);
}

.grid {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
  gap: var(--gap);
}

.skeleton {
  height: 188px;
  border-radius: var(--radius);
}
</style>
