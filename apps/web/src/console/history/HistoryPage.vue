<script setup lang="ts">
/** The history of changes to prices, stock and shelf states, optionally for one SKU or for those that a keyword finds. */
import type { SkuChange } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import KeywordForm from '../lists/KeywordForm.vue';
import { useQueryParams } from '../navigation/use-query-params';
import CursorPagination from '../pagination/CursorPagination.vue';
import { staffRequest } from '../session/session';
import ChangeRow from './ChangeRow.vue';

const PAGE_SIZE = 50;

const { t } = useI18n();
const queryParams = useQueryParams();
const history = useAsyncData(
  // Fetch one extra row to learn whether there is an older page.
  () => ({
    skuId: queryParams.get('skuId'),
    keyword: queryParams.get('q'),
    before: queryParams.get('before'),
    limit: String(PAGE_SIZE + 1),
  }),
  async (query, signal) => {
    const rows = await staffRequest<SkuChange[]>(`product/history?${new URLSearchParams(query).toString()}`, {
      signal,
    });
    return {
      changes: rows.slice(0, PAGE_SIZE),
      nextCursor: rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1]?.id : undefined,
    };
  },
);

function search(keyword: string): void {
  const isSameSku = keyword !== '' && keyword === queryParams.get('skuId');
  const view = isSameSku ? { q: '', skuId: keyword, before: '' } : { q: keyword, skuId: '', before: '' };
  if (Object.entries(view).every(([key, value]) => queryParams.get(key) === value)) history.reload();
  else queryParams.update(view);
}
</script>

<template>
  <section class="card stack">
    <div class="row space-between">
      <KeywordForm
        class="keyword"
        :keyword="queryParams.get('q') || queryParams.get('skuId')"
        :label="t('history.keyword')"
        :button-label="t('goods.find')"
        @search="search"
      />
      <ElButton v-if="queryParams.get('q') || queryParams.get('skuId')" @click="search('')">{{
        t('history.allSkus')
      }}</ElButton>
    </div>
    <AsyncContent v-slot="{ data: { changes, nextCursor } }" :source="history">
      <table v-if="changes.length > 0" class="data-table">
        <thead>
          <tr>
            <th>SKU</th>
            <th>{{ t('history.change') }}</th>
            <th>{{ t('history.who') }}</th>
            <th>{{ t('history.when') }}</th>
          </tr>
        </thead>
        <tbody>
          <ChangeRow v-for="change in changes" :key="change.id" :change />
        </tbody>
      </table>
      <p v-else class="empty-state">{{ t('history.none') }}</p>
      <CursorPagination :next-cursor />
    </AsyncContent>
  </section>
</template>

<style scoped>
.keyword {
  flex: 0 1 440px;
}

@media (width < 720px) {
  thead {
    display: none;
  }
}
</style>
