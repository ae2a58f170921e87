<script setup lang="ts">
/** Search analytics for a preset or custom period: daily totals, top queries and queries with no hits. */
import { ElButton, ElInput, ElRadioButton, ElRadioGroup } from 'element-plus';
import { computed, reactive, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useQueryParams } from '../navigation/use-query-params';
import DailySearches from './DailySearches.vue';
import QueryRanking from './QueryRanking.vue';
import { fetchReport, type Period } from './fetch-report';

const PRESET_DAYS = [1, 7, 30, 90];
const DEFAULT_DAYS = 7;

const { t } = useI18n();
const queryParams = useQueryParams();

const period = computed((): Period => {
  const from = queryParams.get('from');
  const to = queryParams.get('to');
  if (from || to) return { from, to };
  return { days: PRESET_DAYS.find((days) => String(days) === queryParams.get('days')) ?? DEFAULT_DAYS };
});
const report = useAsyncData(() => period.value, fetchReport);

const dates = reactive({ from: '', to: '' });
watch(report.data, (loaded) => Object.assign(dates, { from: loaded?.from, to: loaded?.to }));
</script>

<template>
  <div class="row space-between">
    <ElRadioGroup
      :model-value="'days' in period ? period.days : 0"
      :aria-label="t('analytics.period')"
      @change="queryParams.update({ days: Number($event), from: '', to: '' })"
    >
      <ElRadioButton v-for="days in PRESET_DAYS" :key="days" :value="days">{{
        days === 1 ? t('analytics.today') : t('analytics.lastDays', { days })
      }}</ElRadioButton>
    </ElRadioGroup>
    <form class="field-and-button" @submit.prevent="queryParams.update({ ...dates, days: '' })">
      <ElInput v-model="dates.from" type="date" :max="dates.to" :aria-label="t('analytics.from')" required />
      <ElInput v-model="dates.to" type="date" :aria-label="t('analytics.to')" required />
      <ElButton native-type="submit">{{ t('analytics.show') }}</ElButton>
    </form>
  </div>
  <AsyncContent v-slot="{ data }" :source="report">
    <DailySearches :days="data.days" />
    <div class="rankings">
      <QueryRanking
        :title="t('analytics.top')"
        :empty-text="t('analytics.noSearches')"
        :queries="data.topQueries"
        by="searches"
      />
      <QueryRanking
        :title="t('analytics.missed')"
        :empty-text="t('analytics.noMisses')"
        :queries="data.missedQueries"
        by="misses"
      />
    </div>
  </AsyncContent>
</template>

<style scoped>
form {
  max-width: 100%;
}

form > .el-input {
  width: 150px;
  min-width: 0;
}

form :deep(.el-input__wrapper) {
  min-width: 0;
  padding: 1px 6px;
}

.rankings {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(360px, 100%), 1fr));
  gap: 16px;
}
</style>
