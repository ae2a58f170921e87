<script setup lang="ts">
import type { Sale } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { call } from '../../api/call';
import { useLatest } from '../../api/use-latest';
import { useRepeat } from '../../api/use-repeat';
import { phaseOf } from '../../sales/phase';
import { serverNow, useServerClock } from '../../sales/server-clock';
import { usePageTitle } from '../frame/use-page-title';
import ServiceDown from '../notices/ServiceDown.vue';
import StateNotice from '../notices/StateNotice.vue';
import SaleSheet from './SaleSheet.vue';

const REFRESH_MS = 5000;
const NO_SUCH_SALE = 201;

const { saleId } = defineProps<{ saleId: number }>();
const { t } = useI18n();

const clock = useServerClock();
const latest = useLatest(
  () => saleId,
  (id, signal) => call<Sale>(`/api/activity/sales/${id}`, { signal }),
);
const { data, failure, loading, reload } = latest;

// It stays through a failed refresh, which is likeliest at the very moment to buy.
const sale = computed((): Sale | undefined =>
  data.value?.id === saleId && clock.data.value !== undefined ? data.value : undefined,
);
const isGone = computed((): boolean => failure.value?.code === NO_SUCH_SALE);
const isDown = computed((): boolean => (failure.value ?? clock.failure.value) !== undefined);
const isOver = computed((): boolean => !!sale.value && phaseOf(sale.value, serverNow.value ?? 0) === 'ended');
useRepeat(latest, () => (isGone.value || isOver.value ? undefined : REFRESH_MS));

usePageTitle(() => (isGone.value ? t('sales.gone') : (sale.value?.skuName ?? t('sales.title'))));

function retry(): void {
  reload();
  clock.reload();
}
</script>

<template>
  <StateNotice
    v-if="isGone"
    icon="bolt"
    heading="h1"
    :title="t('sales.gone')"
    :advice="t('sales.goneAdvice')"
  >
    <RouterLink class="button primary" to="/sales">{{ t('sales.all') }}</RouterLink>
  </StateNotice>
  <SaleSheet v-else-if="sale" :sale :is-stale="failure !== undefined" @outdated="reload" />
  <ServiceDown v-else-if="isDown" heading="h1" :retrying="loading" @retry="retry" />
  <div v-else class="bone" aria-busy="true">
    <span class="unseen">{{ t('frame.loading') }}</span>
  </div>
</template>

<style scoped>
.bone {
  height: 520px;
  border-radius: var(--radius);
}
</style>
