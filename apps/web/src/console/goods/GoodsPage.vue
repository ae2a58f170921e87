<script setup lang="ts">
import type { SkuPage } from '@huojia/contracts';
import { ElButton, ElRadioButton, ElRadioGroup } from 'element-plus';
import { useI18n } from 'vue-i18n';
import KeywordForm from '../address/KeywordForm.vue';
import PageTurner from '../address/PageTurner.vue';
import { useAddress } from '../address/use-address';
import { useKeywordSearch } from '../address/use-keyword-search';
import LoadState from '../feedback/LoadState.vue';
import GoodsRow from './GoodsRow.vue';

const { t, n } = useI18n();
const address = useAddress();
const { found: goods, find } = useKeywordSearch<SkuPage>('product/list', () => ({
  isSale: address.read('isSale'),
}));

/** A list that is on its way may have been read before the save. */
function dropOlderLoad(): void {
  if (goods.loading.value) goods.reload();
}
</script>

<template>
  <section class="card stack">
    <div class="row apart">
      <KeywordForm
        class="keyword"
        :keyword="address.read('q')"
        :label="t('goods.keyword')"
        :action="t('goods.find')"
        @search="find"
      />
      <ElRadioGroup
        :model-value="address.read('isSale') || 'all'"
        :aria-label="t('goods.shelf')"
        @change="address.change({ isSale: $event === 'all' ? '' : String($event) })"
      >
        <ElRadioButton value="all">{{ t('goods.all') }}</ElRadioButton>
        <ElRadioButton value="1">{{ t('goods.onSale') }}</ElRadioButton>
        <ElRadioButton value="0">{{ t('goods.offSale') }}</ElRadioButton>
      </ElRadioGroup>
    </div>
    <LoadState v-slot="{ data }" :of="goods">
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
            <GoodsRow v-for="sku in data.records" :key="sku.id" :loaded="sku" @saved="dropOlderLoad" />
          </tbody>
        </table>
        <PageTurner
          :page="data.current"
          :size="data.size"
          :total="data.total"
          @turn="address.change({ page: $event })"
        />
      </template>
      <p v-else-if="data.total > 0" class="nothing">
        <ElButton @click="address.change({})">{{ t('goods.firstPage') }}</ElButton>
      </p>
      <p v-else class="nothing">
        {{ t(address.read('q') || address.read('isSale') ? 'goods.noMatch' : 'goods.none') }}
      </p>
    </LoadState>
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
