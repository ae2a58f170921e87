<script setup lang="ts">
/** Today's searches, and the most frequent queries. */
import type { SearchReport } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { fetchReport } from '../analytics/fetch-report';
import LinkList from './LinkList.vue';
import OverviewCard from './OverviewCard.vue';
import { MAX_ENTRIES } from './max-entries';

const { t, n } = useI18n();
const load = (signal: AbortSignal): Promise<SearchReport> => fetchReport({ days: 1 }, signal);
</script>

<template>
  <OverviewCard v-slot="{ data }" name="searches" :to="{ name: 'analytics', query: { days: 1 } }" :load>
    <dl>
      <div v-for="figure in ['searches', 'misses'] as const" :key="figure">
        <dt class="note">{{ t(`analytics.${figure}`) }}</dt>
        <dd>{{ n(data.days[0]?.[figure] ?? 0) }}</dd>
      </div>
    </dl>
    <LinkList
      :entries="
        data.topQueries.slice(0, MAX_ENTRIES).map(({ query, searches }) => ({
          text: query,
          to: { name: 'workbench', query: { q: query } },
          figure: t('overview.times', { count: n(searches) }, searches),
        }))
      "
      :empty-text="t('overview.searches.none')"
    />
  </OverviewCard>
</template>

<style scoped>
dl {
  display: flex;
  gap: 40px;
  margin: 0;
}

dd {
  margin: 0;
  font-size: 24px;
  font-variant-numeric: tabular-nums;
}
</style>
