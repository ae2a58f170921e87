<script setup lang="ts">
import type { CountedQuery } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import BarChart from './BarChart.vue';
import { COLOURS } from './colours';

const CHARTED = 10;

const { queries } = defineProps<{
  title: string;
  empty: string;
  queries: CountedQuery[];
  by: 'searches' | 'misses';
}>();
const { t, n } = useI18n();
const showsAll = ref(false);
const charted = computed((): CountedQuery[] => queries.slice(0, CHARTED));
</script>

<template>
  <section class="card stack tight" :aria-label="title">
    <h2>{{ title }}</h2>
    <p v-if="queries.length === 0" class="nothing">{{ empty }}</p>
    <template v-else>
      <BarChart
        horizontal
        :description="t('analytics.chart', { title })"
        :labels="charted.map(({ query }) => query)"
        :series="[
          { label: t(`analytics.${by}`), data: charted.map((each) => each[by]), colour: COLOURS[by] },
        ]"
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
          <tr v-for="{ query, searches, misses } in showsAll ? queries : charted" :key="query">
            <th scope="row">
              <RouterLink :to="{ name: 'workbench', query: { q: query } }">{{ query }}</RouterLink>
            </th>
            <td class="number">{{ n(searches) }}</td>
            <td class="number">{{ n(misses) }}</td>
          </tr>
        </tbody>
      </table>
      <ElButton v-if="queries.length > CHARTED" text :aria-expanded="showsAll" @click="showsAll = !showsAll">
        {{ showsAll ? t('analytics.fewer') : t('analytics.more', { total: queries.length }) }}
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
