<script setup lang="ts">
/** Narrows the list of goods by category, brand and stock, and sets its order. The choices are kept in the URL. */
import { LOW_STOCK, STOCK_LEVELS } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { NO_BRAND, type GoodsLookups } from '../bulk-edits/goods-lookups';
import SelectField from '../forms/SelectField.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import type { SelectOption } from '../forms/select-option';
import { useQueryParams } from '../navigation/use-query-params';

const ALL = 'all';
const CATEGORY_KEYS = ['category1Id', 'category2Id', 'category3Id'];

const { lookups } = defineProps<{ lookups: GoodsLookups | undefined }>();
const { t } = useI18n();
const queryParams = useQueryParams();

const withAll = (options: SelectOption<string>[]): SelectOption<string>[] => [
  { id: ALL, name: t('goods.all') },
  ...options,
];
const choose = (key: string, id: string): void => queryParams.update({ [key]: id === ALL ? '' : id });

// Each level has ids of its own, so an option names its parameter too.
const categories = computed((): SelectOption<string>[] =>
  withAll(
    (lookups?.categories ?? []).map(({ level, id, path }) => ({
      id: `category${level}Id=${id}`,
      name: path,
    })),
  ),
);
const category = computed({
  get(): string {
    const key = CATEGORY_KEYS.findLast((each) => queryParams.get(each));
    return key ? `${key}=${queryParams.get(key)}` : ALL;
  },
  set(option: string): void {
    const [chosenKey, id = ''] = option.split('=');
    queryParams.update(Object.fromEntries(CATEGORY_KEYS.map((key) => [key, key === chosenKey ? id : ''])));
  },
});
const brands = computed((): SelectOption<string>[] =>
  withAll(
    [{ id: NO_BRAND, name: t('goods.noBrand') }, ...(lookups?.brands ?? [])].map(({ id, name }) => ({
      id: String(id),
      name,
    })),
  ),
);
</script>

<template>
  <div class="field-grid filters">
    <SelectField v-model="category" :label="t('goods.category')" :options="categories" />
    <SelectField
      :model-value="queryParams.get('tmId') || ALL"
      :label="t('goods.brand')"
      :options="brands"
      @update:model-value="choose('tmId', $event)"
    />
    <ShortSelect
      :model-value="queryParams.get('stock') || ALL"
      :label="t('goods.stockLevel')"
      :options="
        withAll(STOCK_LEVELS.map((id) => ({ id, name: t(`goods.stockLevels.${id}`, { max: LOW_STOCK }) })))
      "
      @update:model-value="choose('stock', $event)"
    />
    <ShortSelect
      :model-value="queryParams.get('order') || 'newest'"
      :label="t('goods.order')"
      :options="['newest', 'bestSelling'].map((id) => ({ id, name: t(`goods.orders.${id}`) }))"
      @update:model-value="queryParams.update({ order: $event === 'newest' ? '' : $event })"
    />
  </div>
</template>

<style scoped>
.filters {
  --min-field-width: 150px;
}
</style>
