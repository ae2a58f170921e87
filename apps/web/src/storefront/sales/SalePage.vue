<script setup lang="ts">
/** The page of one flash sale. It polls the sale until it ends. */
import type { Sale } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { request } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import { salePhase } from '../../sales/sale-phase';
import { serverNow, useServerClock } from '../../sales/server-clock';
import EmptyState from '../feedback/EmptyState.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import { usePageTitle } from '../navigation/use-page-title';
import SaleDetail from './SaleDetail.vue';

const REFRESH_MS = 5000;
const NO_SUCH_SALE = 201;

const { saleId } = defineProps<{ saleId: number }>();
const { t } = useI18n();

const clock = useServerClock();
const saleData = useAsyncData(
  () => saleId,
  (id, signal) => request<Sale>(`/api/activity/sales/${id}`, { signal }),
);
const { data, error, loading, reload } = saleData;

// The sale stays on screen when a poll fails, which is most likely just as the sale opens.
const sale = computed((): Sale | undefined =>
  data.value?.id === saleId && clock.data.value !== undefined ? data.value : undefined,
);
const isNotFound = computed((): boolean => error.value?.code === NO_SUCH_SALE);
const isUnavailable = computed((): boolean => (error.value ?? clock.error.value) !== undefined);
const hasEnded = computed(
  (): boolean => !!sale.value && salePhase(sale.value, serverNow.value ?? 0) === 'ended',
);
usePolling(saleData, () => (isNotFound.value || hasEnded.value ? undefined : REFRESH_MS));

usePageTitle(() => (isNotFound.value ? t('sales.gone') : (sale.value?.skuName ?? t('sales.title'))));

function retry(): void {
  reload();
  clock.reload();
}
</script>

<template>
  <EmptyState v-if="isNotFound" icon="bolt" heading="h1" :title="t('sales.gone')" :hint="t('sales.goneHint')">
    <RouterLink class="button primary" to="/sales">{{ t('sales.all') }}</RouterLink>
  </EmptyState>
  <SaleDetail v-else-if="sale" :sale :is-stale="error !== undefined" @stale="reload" />
  <ServiceUnavailable v-else-if="isUnavailable" heading="h1" :retrying="loading" @retry="retry" />
  <div v-else class="skeleton" aria-busy="true">
    <span class="sr-only">{{ t('layout.loading') }}</span>
  </div>
</template>

<style scoped>
.skeleton {
  height: 520px;
  border-radius: var(--radius);
}
</style>
