<script setup lang="ts">
/** A table of a hit's score: the points from each field, then each multiplier, and then what meaning added. */
import type { HitExplanation } from '@huojia/contracts';
import { groupBy, sumBy } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useExplainLabel } from './use-explain-label';

const { hit } = defineProps<{ hit: HitExplanation }>();
const { t } = useI18n();
const translateLabel = useExplainLabel();

const textScore = computed((): number => sumBy(hit.terms, ({ score }) => score));
const fields = computed(() =>
  Object.entries(groupBy(hit.terms, ({ field }) => field))
    .map(([field, terms]) => ({ field, terms, score: sumBy(terms, ({ score }) => score) }))
    .sort((a, b) => b.score - a.score),
);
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
        <th scope="row" colspan="2">{{ translateLabel('factors', reason) }}</th>
        <td class="number">× {{ factor.toFixed(2) }}</td>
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
      <tr>
        <th scope="row" colspan="2">
          <b>{{ t(hit.pinned ? 'workbench.pinnedScore' : 'workbench.score') }}</b>
        </th>
        <td class="number">
          <b>= {{ hit.score.toFixed(2) }}</b>
        </td>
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
