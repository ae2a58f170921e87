<script setup lang="ts">
/** Lists, filters and searches SKUs. Staff edit one in place, or select many and change them together. */
import type { SkuId, SkuPage } from '@huojia/contracts';
import { ElButton, ElCheckbox, ElRadioButton, ElRadioGroup } from 'element-plus';
import { computed, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import BulkActions from '../bulk-edits/BulkActions.vue';
import RecentBulkEdits from '../bulk-edits/RecentBulkEdits.vue';
import { fetchGoodsLookups } from '../bulk-edits/goods-lookups';
import AsyncContent from '../feedback/AsyncContent.vue';
import KeywordForm from '../lists/KeywordForm.vue';
import { useKeywordSearch } from '../lists/use-keyword-search';
import { useQueryParams } from '../navigation/use-query-params';
import NumberedPagination from '../pagination/NumberedPagination.vue';
import { canEdit } from '../session/role';
import GoodsFilters from './GoodsFilters.vue';
import GoodsRow from './GoodsRow.vue';
import { FILTER_KEYS, useGoodsFilter } from './use-goods-filter';
import { useRowSelection } from './use-row-selection';

const RETRY_MS = 3000;

const { t, n } = useI18n();
const queryParams = useQueryParams();
const filter = useGoodsFilter();
const isFiltered = computed((): boolean => Object.keys(filter.value).length > 0);
const { results: goods, search } = useKeywordSearch<SkuPage>('product/list', () => ({
  ...filter.value,
  order: queryParams.get('order'),
}));
const lookups = useAsyncData(fetchGoodsLookups);
usePolling(lookups, () => (lookups.error.value ? RETRY_MS : undefined));

const pageIds = computed((): SkuId[] => goods.data.value?.records.map(({ id }) => id) ?? []);
const selection = useRowSelection(
  () => filter.value,
  () => pageIds.value,
);
const { isAllFound } = selection;
const isPageSelected = computed((): boolean => pageIds.value.every(selection.has));
const recentEdits = useTemplateRef<{ reload: () => void }>('recentEdits');

function clearFilters(): void {
  queryParams.update(Object.fromEntries(['q', ...FILTER_KEYS].map((key) => [key, ''])));
}

function describeSelection({ total, capped }: SkuPage): string {
  if (!isAllFound.value) return t('goods.selected', { count: n(selection.ids.size) });
  return t(capped ? 'goods.selectedAllCapped' : 'goods.selectedAll', { total: n(total) });
}

/** A list request that is still in flight may have been served before the save, so it is restarted. */
function discardStaleRequest(): void {
  if (goods.loading.value) goods.reload();
}
</script>

<template>
  <RecentBulkEdits ref="recentEdits" :lookups="lookups.data.value" @ended="goods.reload" />
  <section class="card stack">
    <div class="row space-between">
      <KeywordForm
        class="keyword"
        :keyword="queryParams.get('q')"
        :label="t('goods.keywordOrCodes')"
        :button-label="t('goods.find')"
        @search="search"
      />
      <ElRadioGroup
        :model-value="queryParams.get('isSale') || 'all'"
        :aria-label="t('goods.shelf')"
        @change="queryParams.update({ isSale: $event === 'all' ? '' : String($event) })"
      >
        <ElRadioButton value="all">{{ t('goods.all') }}</ElRadioButton>
        <ElRadioButton value="1">{{ t('goods.onSale') }}</ElRadioButton>
        <ElRadioButton value="0">{{ t('goods.offSale') }}</ElRadioButton>
      </ElRadioGroup>
    </div>
    <GoodsFilters :lookups="lookups.data.value" />
    <AsyncContent v-slot="{ data }" :source="goods">
      <div class="row summary">
        <ElCheckbox
          v-if="canEdit && data.records.length > 0"
          :model-value="isPageSelected"
          :label="t('goods.selectPage')"
          @change="selection.set(pageIds, !isPageSelected)"
        />
        <p class="note" role="status">
          {{ t(data.capped ? 'goods.capped' : 'goods.total', { total: n(data.total) }, data.total) }}
        </p>
        <ElButton v-if="isFiltered" link @click="clearFilters">{{ t('goods.clearFilters') }}</ElButton>
      </div>
      <div v-if="canEdit && (isAllFound || selection.ids.size > 0)" class="row space-between selection">
        <div class="row">
          <b role="status">{{ describeSelection(data) }}</b>
          <ElButton
            v-if="!isAllFound && data.total > selection.ids.size"
            link
            type="primary"
            @click="isAllFound = true"
            >{{
              t(data.capped ? 'goods.selectAllCapped' : 'goods.selectAll', { total: n(data.total) })
            }}</ElButton
          >
          <ElButton link @click="selection.clear">{{ t('goods.clearSelection') }}</ElButton>
        </div>
        <BulkActions
          :target="isAllFound ? { filter } : { ids: [...selection.ids] }"
          :lookups="lookups.data.value"
          @submitted="recentEdits?.reload()"
          @started="selection.clear"
        />
      </div>
      <template v-if="data.records.length > 0">
        <table class="data-table">
          <thead>
            <tr>
              <th>{{ t('goods.title') }}</th>
              <th class="barcode">{{ t('goods.barcode') }}</th>
              <th class="price">{{ t('goods.price') }}</th>
              <th class="stock">{{ t('goods.stock') }}</th>
              <th class="shelf">{{ t('goods.onSale') }}</th>
            </tr>
          </thead>
          <tbody>
            <GoodsRow
              v-for="sku in data.records"
              :key="sku.id"
              :fetched-sku="sku"
              :selected="selection.has(sku.id)"
              :shows-sales="queryParams.get('order') === 'bestSelling'"
              @select="selection.set([sku.id], $event)"
              @saved="discardStaleRequest"
            />
          </tbody>
        </table>
        <NumberedPagination
          :page="data.current"
          :size="data.size"
          :total="data.total"
          @change="queryParams.update({ page: $event })"
        />
      </template>
      <p v-else-if="data.total > 0" class="empty-state">
        <ElButton @click="queryParams.update({})">{{ t('goods.firstPage') }}</ElButton>
      </p>
      <p v-else class="empty-state">{{ t(isFiltered ? 'goods.noMatch' : 'goods.none') }}</p>
    </AsyncContent>
  </section>
</template>

<style scoped>
.keyword {
  flex: 0 1 440px;
}

.summary {
  gap: 0 16px;
  padding-left: 8px;
}

.selection {
  position: sticky;
  top: 0;
  z-index: 3;
  padding: 8px 12px;
  border: var(--hairline);
  border-radius: 8px;
  background: var(--page-background);
}

.barcode {
  width: 160px;
}

.price {
  width: 136px;
}

.stock {
  width: 104px;
}

.shelf {
  width: 60px;
}

@media (width < 720px) {
  thead {
    display: none;
  }

  .summary {
    padding-left: 0;
  }
}
</style>
