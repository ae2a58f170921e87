<script setup lang="ts">
/** The period's headline figures, each with a line that says what it counts. */
import type { SearchMetrics } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { formatMetric, formatPercent } from './metrics';

const OUTCOMES = ['clickThroughRate', 'meanClickPosition', 'conversions', 'revenue'] as const;

defineProps<{ totals: SearchMetrics }>();
const { t, n } = useI18n();
</script>

<template>
  <dl>
    <div class="card">
      <dt class="note">{{ t('analytics.searches') }}</dt>
      <dd class="figure">{{ formatMetric(totals, 'searches') }}</dd>
      <dd class="note">{{ t('analytics.meanings.searches') }}</dd>
    </div>
    <div class="card">
      <dt class="note">{{ t('analytics.missRate') }}</dt>
      <dd class="figure">{{ totals.searches > 0 ? formatPercent(totals.misses / totals.searches) : '–' }}</dd>
      <dd class="note">{{ t('analytics.meanings.misses', { count: n(totals.misses) }) }}</dd>
    </div>
    <div v-for="metric in OUTCOMES" :key="metric" class="card">
      <dt class="note">{{ t(`analytics.${metric}`) }}</dt>
      <dd class="figure">{{ formatMetric(totals, metric) }}</dd>
      <dd class="note">{{ t(`analytics.meanings.${metric}`) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: clamp(8px, 2vw, 16px);
}

.figure {
  font-size: clamp(18px, 3vw, 28px);
  font-weight: 700;
}

@media (width < 720px) {
  dl {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
