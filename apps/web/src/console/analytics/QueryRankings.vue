<script setup lang="ts">
/** The period's queries: the commonest, those that sell, and those that need attention. */
import type { SearchReport } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import QueryRanking from './QueryRanking.vue';
import SuggestedSynonyms from './SuggestedSynonyms.vue';
import { ALL_METRICS } from './metrics';

/** `lacksEvents` is set if nothing reported a click, since every query would then be listed as getting none. */
const { report, lacksEvents } = defineProps<{ report: SearchReport; lacksEvents: boolean }>();
const { t } = useI18n();

const noUnclickedText = computed((): string => {
  if (report.topQueries.length === 0) return t('analytics.noSearches');
  return t(lacksEvents ? 'analytics.needsEvents' : 'analytics.noUnclicked');
});
</script>

<template>
  <QueryRanking
    :title="t('analytics.top')"
    :empty-text="t('analytics.noSearches')"
    :queries="report.topQueries"
    :metrics="ALL_METRICS"
    charted="searches"
  />
  <div class="rankings">
    <QueryRanking
      :title="t('analytics.selling')"
      :empty-text="t('analytics.noSelling')"
      :queries="report.sellingQueries"
      :metrics="['conversions', 'revenue']"
    />
    <QueryRanking
      :title="t('analytics.unclicked')"
      :hint="t('analytics.unclickedHint')"
      :empty-text="noUnclickedText"
      :queries="lacksEvents ? [] : report.unclickedQueries"
      :metrics="['searches']"
    />
    <QueryRanking
      :title="t('analytics.missed')"
      :empty-text="t('analytics.noMisses')"
      :queries="report.missedQueries"
      :metrics="['searches', 'misses']"
      charted="misses"
    />
    <SuggestedSynonyms />
  </div>
</template>

<style scoped>
.rankings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
}

@media (width >= 1100px) {
  .rankings {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
