<script setup lang="ts">
/** A chart and a table of queries, ranked by searches or by misses. Each query links to the workbench. */
import type { CountedQuery } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import BarChart from './BarChart.vue';
import { COLOURS } from './colours';

const MAX_CHART_BARS = 10;

const { queries } = defineProps<{
  title: string;
  emptyText: string;
  queries: CountedQuery[];
  by: 'searches' | 'misses';
}>();
const { t, n } = useI18n();
const isExpanded = ref(false);
const charted = computed((): CountedQuery[] => queries.slice(0, MAX_CHART_BARS));
</script>

<template>
  <section class="card stack tight" :aria-label="title">
    <h2>{{ title }}</h2>
    <p v-if="queries.length === 0" class="empty-state">{{ emptyText }}</p>
    <template v-else>
      <BarChart
        horizontal
        :description="t('analytics.chart', { title })"
        :labels="charted.map(({ query }) => query)"
        :series="[{ label: t(`analytics.${by}`), data: charted.map((row) => row[by]), colour: COLOURS[by] }]"
      />
      <table class="data-table" :aria-label="title">
        <thead>
          <tr>
            <th>{{ t('analytics.query') }}</th>
            <th class="number">{{ t('analytics.searches') }}</th>
            <th class="number">{{ t('analytics.misses') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ query, searches, misses } in isExpanded ? queries : charted" :key="query">
            <th scope="row">
              <RouterLink :to="{ name: 'workbench', query: { q: query } }">{{ query }}</RouterLink>
            </th>
            <td class="number">{{ n(searches) }}</td>
            <td class="number">{{ n(misses) }}</td>
          </tr>
        </tbody>
      </table>
      <ElButton
        v-if="queries.length > MAX_CHART_BARS"
        text
        :aria-expanded="isExpanded"
        @click="isExpanded = !isExpanded"
      >
        {{ isExpanded ? t('analytics.fewer') : t('analytics.more', { total: queries.length }) }}
      </ElButton>
    </template>
  </section>
</template>

<style scoped>
a {
  text-decoration: underline var(--el-border-color);
  text-underline-offset: 4px;
}
</style>
