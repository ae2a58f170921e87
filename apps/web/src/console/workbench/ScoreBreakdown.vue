<script setup lang="ts">
/** A table of a hit's score: the points from each field, then each multiplier, and then what meaning added. */
import type { HitExplanation } from '@huojia/contracts';
import { groupBy, sumBy } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useExplainLabel } from './use-explain-label';

/** Popularity grows slowly, so two hits often differ only in the third or fourth decimal. */
const FINE_DECIMALS = 4;
const LEARNED = 'learned from shoppers';

const { hit } = defineProps<{ hit: HitExplanation; hasKeyword: boolean }>();
const { t, n } = useI18n();
const translateLabel = useExplainLabel();

const popularity = computed((): string => {
  const { hotScore, saleCount, commentCount } = hit.goods;
  return t('workbench.counts', { views: n(hotScore), sales: n(saleCount), reviews: n(commentCount) });
});
const hasPopularityFactor = computed((): boolean =>
  hit.factors.some(({ reason }) => reason === 'popularity'),
);
const textScore = computed((): number => sumBy(hit.terms, ({ score }) => score));
const fields = computed(() =>
  Object.entries(groupBy(hit.terms, ({ field }) => field))
    .map(([field, terms]) => ({ field, terms, score: sumBy(terms, ({ score }) => score) }))
    .sort((a, b) => b.score - a.score),
);

/** Returns the figures behind a factor, if it has any. */
function evidenceFor(reason: string): string {
  if (reason === 'popularity') return popularity.value;
  if (reason !== LEARNED || !hit.learned) return '';
  const rounded = (count: number): string => n(count, { maximumFractionDigits: 1 });
  return t('workbench.learnedEvidence', {
    clicks: rounded(hit.learned.clicks),
    expected: rounded(hit.learned.expectedClicks),
  });
}

/** Burying multiplies by so little that fixed decimals would show zero. */
const formatFactor = (factor: number): string =>
  factor < 0.001 ? factor.toPrecision(1) : factor.toFixed(FINE_DECIMALS);
</script>

<template>
  <table class="data-table">
    <tbody>
      <tr v-for="{ field, terms, score } in fields" :key="field">
        <th scope="row">{{ translateLabel('fields', field) }}</th>
        <td>
          <span v-for="(match, index) in terms" :key="index" class="term"
            ><b>{{ match.term }}</b> {{ match.score.toFixed(2) }}</span
          >
          <div class="score-bar" :style="{ width: `${(100 * score) / textScore}%` }" />
        </td>
        <td class="number">+ {{ score.toFixed(2) }}</td>
      </tr>
      <tr v-for="({ reason, factor }, index) in hit.factors" :key="index">
        <th scope="row">{{ translateLabel('factors', reason) }}</th>
        <td>{{ evidenceFor(reason) }}</td>
        <!-- With no keyword there is no score for the learned factor to multiply. -->
        <td v-if="reason === LEARNED && !hasKeyword" class="number">{{ t('workbench.movedUp') }}</td>
        <td v-else class="number">× {{ formatFactor(factor) }}</td>
      </tr>
      <tr v-if="!hasPopularityFactor">
        <th scope="row">{{ t('workbench.factors.popularity') }}</th>
        <td colspan="2">{{ popularity }}</td>
      </tr>
      <tr v-if="hit.meaning">
        <th scope="row">{{ t('workbench.meaning') }}</th>
        <td>
          {{
            hit.meaning.similarity === null
              ? t('workbench.notEmbedded')
              : t('workbench.similarity', { similarity: hit.meaning.similarity.toFixed(1) })
          }}
        </td>
        <td class="number">+ {{ hit.meaning.score.toFixed(2) }}</td>
      </tr>
      <tr v-if="hasKeyword">
        <th scope="row" colspan="2">
          <b>{{ t(hit.pinned ? 'workbench.pinnedScore' : 'workbench.score') }}</b>
        </th>
        <td class="number">
          <b>= {{ hit.score.toFixed(FINE_DECIMALS) }}</b>
        </td>
      </tr>
      <tr v-else>
        <td colspan="3">{{ t('workbench.browseOrder') }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  margin-top: 8px;
  border-radius: 8px;
  background: var(--page-background);
  font-size: 13px;
}

.data-table tr:first-child {
  border: 0;
}

th:not([colspan]) {
  width: 36%;
}

.term {
  display: inline-block;
  margin-right: 10px;
  color: var(--el-text-color-secondary);
}

b {
  color: var(--el-text-color-primary);
  font-weight: 600;
}

.score-bar {
  height: 4px;
  margin-top: 2px;
  border-radius: 2px;
  background: var(--el-color-primary-light-5);
}
</style>
