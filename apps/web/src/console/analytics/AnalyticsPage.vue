<script setup lang="ts">
/** Search analytics for a preset or custom period: the whole shop's, or one query's day by day. */
import { ElAlert, ElButton, ElInput, ElRadioButton, ElRadioGroup } from 'element-plus';
import { computed, reactive, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import KeywordForm from '../lists/KeywordForm.vue';
import { useQueryParams } from '../navigation/use-query-params';
import DailySearches from './DailySearches.vue';
import PeriodTotals from './PeriodTotals.vue';
import QueryRankings from './QueryRankings.vue';
import { fetchReport, type Period } from './fetch-report';
import { sumMetrics } from './metrics';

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
const report = useAsyncData(
  () => ({ period: period.value, query: queryParams.get('query').trim() }),
  async ({ period: requested, query }, signal) => {
    const fetched = await fetchReport(requested, signal, query);
    const totals = sumMetrics(fetched.days);
    const lacksEvents = !query && totals.searches > 0 && totals.clicks + totals.conversions === 0;
    return { ...fetched, query, totals, lacksEvents };
  },
);

// The link or button that switches between the two views is removed by doing so, and focus would be lost with it.
const content = useTemplateRef<HTMLElement>('content');
watch(
  () => report.data.value?.query,
  (_query, previous) => {
    if (previous !== undefined && document.activeElement === document.body)
      content.value?.focus({ preventScroll: true });
  },
  { flush: 'post' },
);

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
    <form class="field-and-button dates" @submit.prevent="queryParams.update({ ...dates, days: '' })">
      <ElInput v-model="dates.from" type="date" :max="dates.to" :aria-label="t('analytics.from')" required />
      <ElInput v-model="dates.to" type="date" :aria-label="t('analytics.to')" required />
      <ElButton native-type="submit">{{ t('analytics.show') }}</ElButton>
    </form>
  </div>
  <KeywordForm
    class="one-query"
    :keyword="queryParams.get('query')"
    :label="t('analytics.oneQuery')"
    :button-label="t('analytics.viewByDay')"
    @search="queryParams.update({ query: $event })"
  />
  <div ref="content" class="content" tabindex="-1">
    <AsyncContent v-slot="{ data }" :source="report">
      <div v-if="data.query" class="row space-between">
        <h2>{{ t('analytics.ofQuery', { query: data.query }) }}</h2>
        <div class="row">
          <RouterLink class="link" :to="{ name: 'workbench', query: { q: data.query } }">{{
            t('analytics.tune')
          }}</RouterLink>
          <ElButton @click="queryParams.update({ query: '' })">{{ t('analytics.allQueries') }}</ElButton>
        </div>
      </div>
      <ElAlert
        v-if="data.lacksEvents"
        type="info"
        role="note"
        :title="t('analytics.noEvents')"
        :description="t('analytics.noEventsHint', { route: 'POST /1/events' })"
        :closable="false"
        show-icon
      />
      <PeriodTotals :totals="data.totals" />
      <DailySearches :days="data.days" :show-table="data.query !== ''" />
      <QueryRankings v-if="!data.query" :report="data" :lacks-events="data.lacksEvents" />
    </AsyncContent>
  </div>
</template>

<style scoped>
.dates {
  max-width: 100%;
}

.dates > .el-input {
  width: 150px;
  min-width: 0;
}

.dates :deep(.el-input__wrapper) {
  min-width: 0;
  padding: 1px 6px;
}

.one-query {
  max-width: 420px;
}

.content {
  outline: none;
}
</style>
