<script setup lang="ts" generic="Row extends SearchMetrics">
/** A table of days or queries with their figures. The slot names each row. On a phone it scrolls sideways. */
import type { SearchMetrics } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { formatMetric, type Metric } from './metrics';

defineProps<{ label: string; rowHeading: string; rows: readonly Row[]; metrics: readonly Metric[] }>();
defineSlots<{ default: (props: { row: Row }) => unknown }>();
const { t } = useI18n();
</script>

<template>
  <div class="scroller" role="group" tabindex="0" :aria-label="label">
    <table class="data-table" :aria-label="label">
      <thead>
        <tr>
          <th>{{ rowHeading }}</th>
          <th v-for="metric in metrics" :key="metric" class="number">{{ t(`analytics.${metric}`) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows" :key="index">
          <th scope="row"><slot :row /></th>
          <td v-for="metric in metrics" :key="metric" class="number">{{ formatMetric(row, metric) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}

tr > :first-child {
  position: sticky;
  left: 0;
  min-width: 130px;
  background: #fff;
}
</style>
