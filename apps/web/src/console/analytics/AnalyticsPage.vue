<script setup lang="ts">
import { ElButton, ElInput, ElRadioButton, ElRadioGroup } from 'element-plus';
import { computed, reactive, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import { useAddress } from '../address/use-address';
import LoadState from '../feedback/LoadState.vue';
import DailySearches from './DailySearches.vue';
import QueryRanking from './QueryRanking.vue';
import { readReport, type Period } from './read-report';

const PRESETS = [1, 7, 30, 90];
const USUAL_DAYS = 7;

const { t } = useI18n();
const address = useAddress();

const period = computed((): Period => {
  const [from, to] = [address.read('from'), address.read('to')];
  if (from || to) return { from, to };
  return { days: PRESETS.find((days) => String(days) === address.read('days')) ?? USUAL_DAYS };
});
const report = useLatest(() => period.value, readReport);

const dates = reactive({ from: '', to: '' });
watch(report.data, (shown) => Object.assign(dates, { from: shown?.from, to: shown?.to }));
</script>

<template>
  <div class="row apart">
    <ElRadioGroup
      :model-value="'days' in period ? period.days : 0"
      :aria-label="t('analytics.period')"
      @change="address.change({ days: Number($event), from: '', to: '' })"
    >
      <ElRadioButton v-for="days in PRESETS" :key="days" :value="days">{{
        days === 1 ? t('analytics.today') : t('analytics.lastDays', { days })
      }}</ElRadioButton>
    </ElRadioGroup>
    <form class="field-and-button" @submit.prevent="address.change({ ...dates, days: '' })">
      <ElInput v-model="dates.from" type="date" :max="dates.to" :aria-label="t('analytics.from')" required />
      <ElInput v-model="dates.to" type="date" :aria-label="t('analytics.to')" required />
      <ElButton native-type="submit">{{ t('analytics.show') }}</ElButton>
    </form>
  </div>
  <LoadState v-slot="{ data }" :of="report">
    <DailySearches :days="data.days" />
    <div class="rankings">
      <QueryRanking
        :title="t('analytics.top')"
        :empty="t('analytics.noSearches')"
        :queries="data.topQueries"
        by="searches"
      />
      <QueryRanking
        :title="t('analytics.missed')"
        :empty="t('analytics.noMisses')"
        :queries="data.missedQueries"
        by="misses"
      />
    </div>
  </LoadState>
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
