<script setup lang="ts">
/** One figure for both groups, with the confidence interval of their difference in words. */
import type { ComparedMetric, Comparison } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { formatPrice } from '../../goods/format-price';
import { formatPercent } from '../analytics/metrics';

const TAG_TYPES = {
  notEnoughData: 'info',
  noClearDifference: 'info',
  better: 'success',
  worse: 'warning',
} as const;

const { compared } = defineProps<{ compared: ComparedMetric; comparison: Comparison }>();
const { t } = useI18n();

const isMoney = computed((): boolean => compared.metric === 'revenuePerVisitor');
const formatValue = (value: number): string => (isMoney.value ? formatPrice(value) : formatPercent(value));

/** The sentence around it gives the direction. */
function formatGap(difference: number): string {
  const size = Math.abs(difference);
  return isMoney.value ? formatPrice(size) : t('learning.points', { points: (100 * size).toFixed(1) });
}

const conclusion = computed((): string => {
  const { interval, verdict } = compared;
  if (!interval) return t('learning.conclusions.notEnoughData');
  return t(`learning.conclusions.${verdict}`, {
    low: formatGap(interval.low),
    high: formatGap(interval.high),
  });
});
</script>

<template>
  <li class="stack tight">
    <div class="row space-between">
      <h3>{{ t(`learning.metrics.${compared.metric}`) }}</h3>
      <ElTag :type="TAG_TYPES[compared.verdict]" disable-transitions>{{
        t(`learning.verdicts.${compared.verdict}`)
      }}</ElTag>
    </div>
    <dl>
      <div v-for="group in ['learned', 'control'] as const" :key="group">
        <dt class="note">{{ t(`learning.groupNames.${group}`) }}</dt>
        <dd>{{ comparison[`${group}Visitors`] > 0 ? formatValue(compared[group]) : '–' }}</dd>
      </div>
    </dl>
    <p class="note">{{ conclusion }}</p>
  </li>
</template>

<style scoped>
li {
  padding: 14px;
  border: var(--hairline);
  border-radius: 8px;
}

dl {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

dd {
  font-size: 22px;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}
</style>
