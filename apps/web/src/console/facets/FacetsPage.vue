<script setup lang="ts">
/** Sets how a category's page lists attributes, beside what shoppers are offered there now. */
import { debounce } from 'es-toolkit';
import { computed, onUnmounted } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { fetchCategoryChoices, type CategoryChoice } from '../categories/category-key';
import AsyncContent from '../feedback/AsyncContent.vue';
import SelectField from '../forms/SelectField.vue';
import { useQueryParams } from '../navigation/use-query-params';
import FacetSettingsForm from './FacetSettingsForm.vue';
import { fetchFacetPage } from './facet-page';

const NO_CATEGORY = 'none';
/** After this delay, a save has reached the other instances of the list service. */
const PROPAGATION_MS = 2500;

const { t } = useI18n();
const queryParams = useQueryParams();

const categories = useAsyncData(fetchCategoryChoices);
const category = computed((): CategoryChoice | undefined =>
  categories.data.value?.find(({ id }) => id === queryParams.get('category')),
);
const page = useAsyncData(
  () =>
    categories.data.value && { categoryKey: category.value?.id ?? '', idPath: category.value?.idPath ?? [] },
  async (params, signal) => params && fetchFacetPage(params, signal),
);

const reloadAfterPropagation = debounce(page.reload, PROPAGATION_MS);
onUnmounted(reloadAfterPropagation.cancel);

function onSaved(): void {
  page.reload();
  reloadAfterPropagation();
}
</script>

<template>
  <AsyncContent v-slot="{ data: choices }" :source="categories">
    <SelectField
      class="card"
      :model-value="category?.id ?? NO_CATEGORY"
      :label="t('savedSearch.category')"
      :options="[{ id: NO_CATEGORY, name: t('facets.noCategory') }, ...choices]"
      @update:model-value="queryParams.update({ category: $event === NO_CATEGORY ? '' : $event })"
    />
    <AsyncContent
      v-slot="{ data }"
      :source="page"
      :keep-on-error="page.data.value?.categoryKey === (category?.id ?? '')"
    >
      <div v-if="data" class="field-grid" style="--min-field-width: 440px">
        <FacetSettingsForm :key="data.categoryKey" :page="data" @saved="onSaved" />
        <section class="card stack tight" :aria-label="t('facets.listed')">
          <h2>{{ t('facets.listed') }}</h2>
          <p v-if="data.listed.length === 0" class="empty-state">{{ t('facets.noneListed') }}</p>
          <ol v-else class="entries">
            <li v-for="{ attrId, attrName, attrValueList, hasMore } in data.listed" :key="attrId">
              <div class="entry-main">
                <h3>{{ attrName }}</h3>
                <p class="note">{{ attrValueList.join(t('layout.comma')) }}{{ hasMore ? '…' : '' }}</p>
              </div>
            </li>
          </ol>
        </section>
      </div>
    </AsyncContent>
  </AsyncContent>
</template>
