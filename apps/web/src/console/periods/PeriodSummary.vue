<script setup lang="ts">
/** Says when something applies, and whether it is waiting, running or over. The page must call `useServerClock`. */
import type { Period } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { currentTime, periodState, type PeriodState } from './period-state';
import { usePeriodLabel } from './use-period-label';

const TAG_TYPES = { waiting: 'warning', running: 'success', over: 'info' } as const;

const { period } = defineProps<{ period: Period }>();
const { t } = useI18n();
const periodLabel = usePeriodLabel();
const state = computed((): PeriodState => periodState(period, currentTime()));
</script>

<template>
  <p class="row note">
    <ElTag :type="TAG_TYPES[state]" disable-transitions>{{ t(`periods.${state}`) }}</ElTag>
    {{ periodLabel(period) }}
  </p>
</template>
