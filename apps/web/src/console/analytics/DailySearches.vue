<script setup lang="ts">
/** A chart of one figure by day, and a table of them all. */
import type { SearchReport } from '@huojia/contracts';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { formatShortPrice } from '../../goods/format-price';
import ShortSelect from '../forms/ShortSelect.vue';
import BarChart from './BarChart.vue';
import MetricsTable from './MetricsTable.vue';
import { COLOURS } from './colours';
import { ALL_METRICS, formatPercent, type Metric } from './metrics';

const CHARTED_METRICS = ALL_METRICS.filter((metric) => metric !== 'misses');
const FORMATS: Partial<Record<Metric, (value: number) => string>> = {
  clickThroughRate: formatPercent,
  meanClickPosition: (position) => position.toFixed(1),
  revenue: formatShortPrice,
};

const { days } = defineProps<{ days: SearchReport['days']; showTable?: boolean }>();
const { t } = useI18n();

const metric = ref<Metric>('searches');
const isEmpty = computed((): boolean =>
  days.every((day) => day.searches + day.clicks + day.conversions === 0),
);
const series = computed(() => {
  if (metric.value !== 'searches') {
    const data = days.map((day) => day[metric.value]);
    return [{ label: t(`analytics.${metric.value}`), data, colour: COLOURS.searches }];
  }
  return [
    {
      label: t('analytics.found'),
      data: days.map((day) => day.searches - day.misses),
      colour: COLOURS.searches,
    },
    { label: t('analytics.misses'), data: days.map((day) => day.misses), colour: COLOURS.misses },
  ];
});
</script>

<template>
  <section class="card stack tight" :aria-label="t('analytics.byDay')">
    <div class="row space-between">
      <h2>{{ t('analytics.byDay') }}</h2>
      <ShortSelect
        v-if="!isEmpty"
        v-model="metric"
        :label="t('analytics.charted')"
        :options="CHARTED_METRICS.map((id) => ({ id, name: t(`analytics.${id}`) }))"
        compact
      />
    </div>
    <p v-if="isEmpty" class="empty-state">{{ t('analytics.noSearches') }}</p>
    <template v-else>
      <BarChart
        :description="t('analytics.chart', { title: t(`analytics.${metric}`) })"
        :labels="days.map(({ day }) => day.slice(5))"
        :series
        :format-value="FORMATS[metric]"
      />
      <details :open="showTable">
        <summary class="note">{{ t('analytics.asTable') }}</summary>
        <MetricsTable
          v-slot="{ row }"
          :label="t('analytics.byDay')"
          :row-heading="t('analytics.day')"
          :rows="days"
          :metrics="ALL_METRICS"
          >{{ row.day }}</MetricsTable
        >
      </details>
    </template>
  </section>
</template>
