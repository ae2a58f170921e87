<script setup lang="ts">
/** Selects a SKU's values for each attribute of its category, and for any shop-wide attributes that the user adds. */
import { Plus } from '@element-plus/icons-vue';
import type { AttrInfo, Sku } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { groupBy, uniqBy } from 'es-toolkit';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { fetchAttributes, toOptions } from '../attributes/attributes-api';
import AsyncContent from '../feedback/AsyncContent.vue';
import SelectField from '../forms/SelectField.vue';
import type { SelectOption } from '../forms/select-option';
import VariantValuesField from './VariantValuesField.vue';
import type { SelectedValues } from './sku-draft';

type Field = SelectOption & { values: SelectOption[] };

const { idPath, savedValues } = defineProps<{
  idPath: readonly number[];
  savedValues: Sku['skuAttrValueList'];
}>();
const selected = defineModel<SelectedValues>({ required: true });
const { t } = useI18n();

const toField = ({ id, attrName, attrValueList }: AttrInfo): Field => ({
  id,
  name: attrName,
  values: [{ id: 0, name: t('forms.none') }, ...toOptions(attrValueList)],
});

/** There can be very many shop-wide attributes, so they are fetched only when needed. */
const wantsShopWide = ref(false);
const attributes = useAsyncData(
  () => wantsShopWide.value,
  async (isWanted, signal) => {
    const ofCategory = await fetchAttributes(idPath, signal);
    const hasOtherAttributes = savedValues.some(({ attrId }) => !ofCategory.some(({ id }) => id === attrId));
    const shopWide = isWanted || hasOtherAttributes ? await fetchAttributes([], signal) : [];
    return { ofCategory: ofCategory.map(toField), shopWide: shopWide.map(toField) };
  },
);

/**
 * A SKU keeps the attributes of a category that it was moved out of. Neither fetched list has them, so they get a
 * generic label.
 */
const orphanedFields = Object.entries(groupBy(savedValues, ({ attrId }) => attrId)).map(([id, values]) =>
  toField({
    id: Number(id),
    attrName: t('spus.otherAttribute', { id }),
    categoryId: null,
    categoryLevel: 0,
    attrValueList: values.map(({ attrId, valueId, valueName }) => ({ id: valueId, valueName, attrId })),
  }),
);

const fields = computed((): Field[] => {
  const { ofCategory = [], shopWide = [] } = attributes.data.value ?? {};
  return uniqBy(
    [...ofCategory, ...shopWide.filter(({ id }) => id in selected.value), ...orphanedFields],
    ({ id }) => id,
  );
});
const addable = computed((): Field[] =>
  (attributes.data.value?.shopWide ?? []).filter((field) => !fields.value.some(({ id }) => id === field.id)),
);

function select(attrId: number, valueIds: number[]): void {
  selected.value = { ...selected.value, [attrId]: valueIds };
}
</script>

<template>
  <fieldset>
    <legend>
      <b>{{ t('attributes.title') }}</b>
    </legend>
    <AsyncContent :source="attributes">
      <div v-if="fields.length > 0" class="field-grid">
        <VariantValuesField
          v-for="{ id, name, values } in fields"
          :key="id"
          :model-value="selected[id] ?? []"
          :name
          :options="values"
          @update:model-value="select(id, $event)"
        />
      </div>
      <SelectField
        v-if="wantsShopWide"
        :model-value="0"
        :label="t('spus.addAttribute')"
        :options="addable"
        @update:model-value="select($event, [])"
      />
      <div v-else>
        <ElButton :icon="Plus" @click="wantsShopWide = true">{{ t('spus.addAttribute') }}</ElButton>
      </div>
    </AsyncContent>
  </fieldset>
</template>

<style scoped>
.field-grid {
  --min-field-width: 140px;
}
</style>
