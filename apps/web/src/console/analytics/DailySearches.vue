<script setup lang="ts">
/** The period's search totals, and its searches per day as a chart and a table. */
import type { SearchReport } from '@huojia/contracts';
import { sumBy } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import BarChart from './BarChart.vue';
import { COLOURS } from './colours';

const { days } = defineProps<{ days: SearchReport['days'] }>();
const { t, n } = useI18n();

const searches = computed((): number => sumBy(days, (day) => day.searches));
const stats = computed((): Record<string, string> => {
  const misses = sumBy(days, (day) => day.misses);
  return {
    searches: n(searches.value),
    misses: n(misses),
    missRate: searches.value > 0 ? `${((100 * misses) / searches.value).toFixed(1)}%` : '–',
  };
});
</script>

<template>
  <dl>
    <div v-for="(stat, name) in stats" :key="name" class="card">
      <dt class="note">{{ t(`analytics.${name}`) }}</dt>
      <dd>{{ stat }}</dd>
    </div>
  </dl>
  <section class="card stack tight" :aria-label="t('analytics.byDay')">
    <h2>{{ t('analytics.byDay') }}</h2>
    <p v-if="searches === 0" class="empty-state">{{ t('analytics.noSearches') }}</p>
    <template v-else>
      <BarChart
        :description="t('analytics.chart', { title: t('analytics.byDay') })"
        :labels="days.map(({ day }) => day.slice(5))"
        :series="[
          {
            label: t('analytics.found'),
            data: days.map((day) => day.searches - day.misses),
            colour: COLOURS.searches,
          },
          { label: t('analytics.misses'), data: days.map((day) => day.misses), colour: COLOURS.misses },
        ]"
      />
      <details>
        <summary class="note">{{ t('analytics.asTable') }}</summary>
        <table class="data-table" :aria-label="t('analytics.byDay')">
          <thead>
            <tr>
              <th>{{ t('analytics.day') }}</th>
              <th class="number">{{ t('analytics.searches') }}</th>
              <th class="number">{{ t('analytics.misses') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in days" :key="row.day">
              <th scope="row">{{ row.day }}</th>
              <td class="number">{{ n(row.searches) }}</td>
              <td class="number">{{ n(row.misses) }}</td>
            </tr>
          </tbody>
        </table>
      </details>
    </template>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: clamp(8px, 2vw, 16px);
}

dd {
  font-size: clamp(18px, 3vw, 28px);
  font-weight: 700;
}
</style>
