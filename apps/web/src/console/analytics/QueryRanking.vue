<script setup lang="ts">
/** A table of ranked queries, with an optional chart. Each query links to the workbench, and to its figures by day. */
import { Histogram } from '@element-plus/icons-vue';
import type { CountedQuery } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, useRoute } from 'vue-router';
import BarChart from './BarChart.vue';
import MetricsTable from './MetricsTable.vue';
import { COLOURS } from './colours';
import type { Metric } from './metrics';

const FIRST_ROWS = 10;

const { queries } = defineProps<{
  title: string;
  hint?: string;
  emptyText: string;
  queries: CountedQuery[];
  metrics: readonly Metric[];
  charted?: 'searches' | 'misses';
}>();
const { t } = useI18n();
const route = useRoute();
const isExpanded = ref(false);
const leading = computed((): CountedQuery[] => queries.slice(0, FIRST_ROWS));
</script>

<template>
  <section class="card stack tight" :aria-label="title">
    <h2>{{ title }}</h2>
    <p v-if="queries.length === 0" class="empty-state">{{ emptyText }}</p>
    <template v-else>
      <p v-if="hint" class="note">{{ hint }}</p>
      <BarChart
        v-if="charted"
        horizontal
        :description="t('analytics.chart', { title })"
        :labels="leading.map(({ query }) => query)"
        :series="[
          {
            label: t(`analytics.${charted}`),
            data: leading.map((row) => row[charted!]),
            colour: COLOURS[charted],
          },
        ]"
      />
      <MetricsTable
        v-slot="{ row: { query } }"
        :label="title"
        :row-heading="t('analytics.query')"
        :rows="isExpanded ? queries : leading"
        :metrics
      >
        <div class="query">
          <RouterLink
            class="by-day"
            :to="{ query: { ...route.query, query } }"
            :aria-current="undefined"
            :aria-label="`${t('analytics.viewByDay')}: ${query}`"
            :title="t('analytics.viewByDay')"
            ><Histogram aria-hidden="true"
          /></RouterLink>
          <RouterLink class="name" :to="{ name: 'workbench', query: { q: query } }">{{ query }}</RouterLink>
        </div>
      </MetricsTable>
      <ElButton
        v-if="queries.length > FIRST_ROWS"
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
.query {
  display: flex;
  align-items: center;
  gap: 6px;
}

.name {
  text-decoration: underline var(--el-border-color);
  text-underline-offset: 4px;
}

.by-day {
  display: flex;
  flex: none;
  width: 24px;
  height: 24px;
  padding: 4px;
  color: var(--el-text-color-secondary);
}
</style>
