<script setup lang="ts">
/** Chooses goods for a bulk change: one by one, by a search, or from a sheet. The slot is the field for the sheet. */
import { ElRadioButton, ElRadioGroup } from 'element-plus';
import { useI18n } from 'vue-i18n';
import SearchFields from '../saved-search/SearchFields.vue';
import SkuPicker from '../sku-picker/SkuPicker.vue';
import { GOODS_SOURCES, type GoodsSelection } from './goods-selection';

const MAX_PICKED = 200;

const selection = defineModel<GoodsSelection>({ required: true });
const { t } = useI18n();
</script>

<template>
  <ElRadioGroup v-model="selection.source" :aria-label="t('goodsSelection.source')">
    <ElRadioButton v-for="source in GOODS_SOURCES" :key="source" :value="source">{{
      t(`goodsSelection.sources.${source}`)
    }}</ElRadioButton>
  </ElRadioGroup>
  <SkuPicker
    v-if="selection.source === 'picked'"
    v-model="selection.picked"
    :label="t('goods.title')"
    :max="MAX_PICKED"
  />
  <template v-else-if="selection.source === 'search'">
    <p class="note">{{ t('goodsSelection.searchNote') }}</p>
    <SearchFields v-model="selection.search" unit="skus" />
  </template>
  <slot v-else />
</template>
