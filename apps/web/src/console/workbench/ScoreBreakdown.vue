<script setup lang="ts">
import type { HitExplanation } from '@huojia/contracts';
import { groupBy, sumBy } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { usePhrase } from './use-phrase';

const { hit } = defineProps<{ hit: HitExplanation }>();
const { t } = useI18n();
const phrase = usePhrase();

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
        <th scope="row">{{ phrase('fields', field) }}</th>
        <td>
          <span v-for="(each, place) in terms" :key="place" class="term"
            ><b>{{ each.term }}</b> {{ each.score.toFixed(2) }}</span
          >
          <div class="share" :style="{ width: `${(100 * score) / textScore}%` }" />
        </td>
        <td class="number">+ {{ score.toFixed(2) }}</td>
      </tr>
      <tr v-for="({ reason, factor }, place) in hit.factors" :key="place">
        <th scope="row" colspan="2">{{ phrase('factors', reason) }}</th>
        <td class="number">× {{ factor.toFixed(2) }}</td>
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
  background: var(--page-ground);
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

.share {
  height: 4px;
  margin-top: 2px;
  border-radius: 2px;
  background: var(--el-color-primary-light-5);
}
</style>
