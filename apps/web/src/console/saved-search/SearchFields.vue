<script setup lang="ts">
/** Builds a search from a keyword and filters that are picked by name, and counts its goods as it changes. */
import { ElButton, ElCheckbox } from 'element-plus';
import { debounce, pick, union, unionBy } from 'es-toolkit';
import { onUnmounted, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { fetchBrands } from '../brands/brands-api';
import { fetchCategoryChoices } from '../categories/category-key';
import AsyncContent from '../feedback/AsyncContent.vue';
import ChipList from '../forms/ChipList.vue';
import SelectField from '../forms/SelectField.vue';
import TextField from '../forms/TextField.vue';
import AttributeValuePicker from './AttributeValuePicker.vue';
import SearchPreview from './SearchPreview.vue';
import { toSavedSearch, type AttributeValue, type SearchDraft } from './search-draft';

const TYPING_PAUSE_MS = 300;
const ALL = 'all';

defineProps<{ unit: 'products' | 'skus' }>();
const draft = defineModel<SearchDraft>({ required: true });
const { t } = useI18n();

const lookups = useAsyncData(async (signal) => {
  const [brands, categories] = await Promise.all([fetchBrands(signal), fetchCategoryChoices(signal)]);
  return { brands, categories };
});

const search = shallowRef(toSavedSearch(draft.value));
const updateSearch = debounce(() => (search.value = toSavedSearch(draft.value)), TYPING_PAUSE_MS);
watch(draft, () => updateSearch(), { deep: true });
onUnmounted(updateSearch.cancel);

const brandName = (brandId: number): string =>
  lookups.data.value?.brands.find(({ id }) => id === brandId)?.name ?? t('savedSearch.unknown');
const valueName = ({ attrName, value }: AttributeValue): string =>
  attrName ? `${attrName}: ${value}` : value;

function addValue(added: AttributeValue): void {
  draft.value.values = unionBy(draft.value.values, [added], ({ attrId, value }) => `${attrId}:${value}`);
}
</script>

<template>
  <AsyncContent v-slot="{ data }" :source="lookups">
    <div class="field-grid">
      <TextField
        v-model="draft.keyword"
        field="search.keyword"
        :label="t('savedSearch.keyword')"
        maxlength="200"
      />
      <SelectField
        :model-value="draft.categoryKey || ALL"
        :label="t('savedSearch.category')"
        :options="[{ id: ALL, name: t('categories.all') }, ...data.categories]"
        @update:model-value="draft.categoryKey = $event === ALL ? '' : $event"
      />
    </div>
    <div class="field-grid">
      <div class="stack tight">
        <SelectField
          :model-value="0"
          :label="t('savedSearch.brands')"
          :options="data.brands"
          @update:model-value="draft.brandIds = union(draft.brandIds, [$event])"
        />
        <ChipList v-model="draft.brandIds" :get-name="brandName" />
      </div>
      <TextField
        v-model="draft.tags"
        field="search.tags"
        :label="t('savedSearch.tags')"
        type="textarea"
        autosize
      />
    </div>
    <div class="stack tight">
      <AttributeValuePicker
        :within="pick(search, ['keyword', 'category1Id', 'category2Id', 'category3Id', 'trademark', 'tags'])"
        @pick="addValue"
      />
      <ChipList v-model="draft.values" :get-name="valueName" />
    </div>
    <div class="field-grid prices">
      <TextField
        v-model="draft.priceMin"
        field="search.priceMin"
        :label="t('savedSearch.priceMin')"
        inputmode="decimal"
      />
      <TextField
        v-model="draft.priceMax"
        field="search.priceMax"
        :label="t('savedSearch.priceMax')"
        inputmode="decimal"
      />
      <ElCheckbox v-model="draft.inStock">{{ t('savedSearch.inStock') }}</ElCheckbox>
    </div>
    <p v-if="Object.keys(draft.otherFilters).length > 0" class="row note">
      {{ t('savedSearch.otherFilters') }}
      <ElButton size="small" @click="draft.otherFilters = {}">{{ t('forms.remove') }}</ElButton>
    </p>
    <SearchPreview :search :unit />
  </AsyncContent>
</template>

<style scoped>
.field-grid.prices {
  --min-field-width: 130px;

  align-items: end;
}
</style>
