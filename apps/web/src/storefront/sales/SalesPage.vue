<script setup lang="ts">
import type { Sale } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { call } from '../../api/call';
import { useLatest } from '../../api/use-latest';
import { useRepeat } from '../../api/use-repeat';
import { useServerClock } from '../../sales/server-clock';
import { usePageTitle } from '../frame/use-page-title';
import ServiceDown from '../notices/ServiceDown.vue';
import StateNotice from '../notices/StateNotice.vue';
import SaleCard from './SaleCard.vue';

const REFRESH_MS = 15_000;

const { t } = useI18n();
const clock = useServerClock();
const sales = useLatest(
  () => null,
  (_, signal) => call<Sale[]>('/api/activity/sales', { signal }),
);
useRepeat(sales, () => REFRESH_MS);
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
      <p class="faint">{{ t('sales.note') }}</p>
      <RouterLink class="mine" to="/sales/orders">{{ t('order.all') }} ›</RouterLink>
    </div>
    <StateNotice
      v-if="sales.data.value?.length === 0"
      icon="bolt"
      :title="t('sales.none')"
      :advice="t('sales.noneAdvice')"
    >
      <RouterLink class="button primary" to="/search">{{ t('list.browseAll') }}</RouterLink>
    </StateNotice>
    <ul v-else-if="sales.data.value && clock.data.value !== undefined" class="grid">
      <li v-for="sale in sales.data.value" :key="sale.id"><SaleCard :sale /></li>
    </ul>
    <ServiceDown
      v-else-if="sales.failure.value || clock.failure.value"
      :retrying="sales.loading.value"
      @retry="retry"
    />
    <div v-else class="grid" aria-busy="true">
      <span class="unseen">{{ t('frame.loading') }}</span>
      <div v-for="place in 3" :key="place" class="bone" />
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

.mine {
  margin-left: auto;
  color: var(--brand);
}

.grid {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
  gap: var(--gap);
}

.bone {
  height: 188px;
  border-radius: var(--radius);
}
</style>
