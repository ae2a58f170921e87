<script setup lang="ts">
/** Picks an attribute and then one of its values, among those that the goods of a search have. */
import type { AttributeFacet } from '@huojia/contracts';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import SelectField from '../forms/SelectField.vue';
import type { AttributeValue } from './search-draft';
import { searchShop } from './search-shop';

const { within } = defineProps<{ within: object }>();
const emit = defineEmits<{ pick: [value: AttributeValue] }>();
const { t } = useI18n();

const attributes = useAsyncData(
  () => within,
  async (search, signal) => (await searchShop({ ...search, facets: 'all', pageSize: 1 }, signal)).attrsList,
);
const attrId = ref(0);
const attribute = computed((): AttributeFacet | undefined =>
  attributes.data.value?.find((each) => each.attrId === attrId.value),
);

function pick(value: string): void {
  if (attribute.value) emit('pick', { attrId: attrId.value, attrName: attribute.value.attrName, value });
}
</script>

<template>
  <AsyncContent v-slot="{ data }" :source="attributes">
    <div class="field-grid">
      <SelectField
        v-model="attrId"
        :label="t('savedSearch.attribute')"
        :options="data.map((each) => ({ id: each.attrId, name: each.attrName }))"
      />
      <SelectField
        model-value=""
        :label="t('forms.value')"
        :options="attribute?.attrValueList.map((value) => ({ id: value, name: value })) ?? []"
        @update:model-value="pick"
      />
    </div>
  </AsyncContent>
</template>
