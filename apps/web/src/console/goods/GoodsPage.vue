<script setup lang="ts">
/** Lists and searches SKUs, with inline editing of price, stock and shelf state. */
import type { SkuPage } from '@huojia/contracts';
import { ElButton, ElRadioButton, ElRadioGroup } from 'element-plus';
import { useI18n } from 'vue-i18n';
import AsyncContent from '../feedback/AsyncContent.vue';
import KeywordForm from '../lists/KeywordForm.vue';
import { useKeywordSearch } from '../lists/use-keyword-search';
import { useQueryParams } from '../navigation/use-query-params';
import NumberedPagination from '../pagination/NumberedPagination.vue';
import GoodsRow from './GoodsRow.vue';

const { t, n } = useI18n();
const queryParams = useQueryParams();
const { results: goods, search } = useKeywordSearch<SkuPage>('product/list', () => ({
  isSale: queryParams.get('isSale'),
}));

/** A list request that is still in flight may have been served before the save, so it is restarted. */
function discardStaleRequest(): void {
  if (goods.loading.value) goods.reload();
}
</script>

<template>
  <section class="card stack">
    <div class="row space-between">
      <KeywordForm
        class="keyword"
        :keyword="queryParams.get('q')"
        :label="t('goods.keyword')"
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
    <AsyncContent v-slot="{ data }" :source="goods">
      <p class="note" role="status">
        {{ t(data.capped ? 'goods.capped' : 'goods.total', { total: n(data.total) }, data.total) }}
      </p>
      <template v-if="data.records.length > 0">
        <table class="data-table">
          <thead>
            <tr>
              <th>{{ t('goods.title') }}</th>
              <th class="field">{{ t('goods.price') }}</th>
              <th class="field">{{ t('goods.stock') }}</th>
              <th class="shelf">{{ t('goods.onSale') }}</th>
            </tr>
          </thead>
          <tbody>
            <GoodsRow
              v-for="sku in data.records"
              :key="sku.id"
              :fetched-sku="sku"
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
      <p v-else class="empty-state">
        {{ t(queryParams.get('q') || queryParams.get('isSale') ? 'goods.noMatch' : 'goods.none') }}
      </p>
    </AsyncContent>
  </section>
</template>

<style scoped>
.keyword {
  flex: 0 1 440px;
}

.field {
  width: 148px;
}

.shelf {
  width: 72px;
}

@media (width < 720px) {
  thead {
    display: none;
  }
}
</style>
