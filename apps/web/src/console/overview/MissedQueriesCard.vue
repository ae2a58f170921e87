<script setup lang="ts">
/** The queries that most often found nothing. It covers a week, because early in the day there would be none. */
import type { SearchReport } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { fetchReport } from '../analytics/fetch-report';
import LinkList from './LinkList.vue';
import OverviewCard from './OverviewCard.vue';
import { MAX_ENTRIES } from './max-entries';

const PERIOD = { days: 7 };

const { t, n } = useI18n();
const load = (signal: AbortSignal): Promise<SearchReport> => fetchReport(PERIOD, signal);
</script>

<template>
  <OverviewCard v-slot="{ data }" name="missed" :to="{ name: 'analytics', query: PERIOD }" :load>
    <p v-if="data.missedQueries.length > 0" class="note">{{ t('overview.missed.hint') }}</p>
    <LinkList
      :entries="
        data.missedQueries.slice(0, MAX_ENTRIES).map(({ query, misses }) => ({
          text: query,
          to: { name: 'workbench', query: { q: query } },
          figure: t('overview.times', { count: n(misses) }, misses),
        }))
      "
      :empty-text="t('overview.missed.none')"
    />
  </OverviewCard>
</template>
