<script setup lang="ts">
import type { AttrInfo, AttrInput } from '@huojia/contracts';
import { differenceBy, isEqual } from 'es-toolkit';
import { reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { CategoryNode } from '../categories/category-tree';
import FormDialog from '../forms/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { draftOfValues, valuesIn } from '../forms/values-draft';
import ValuesField from '../forms/ValuesField.vue';
import { staffCall } from '../session/session';
import { asChoices } from './read-attributes';

const { attribute, category } = defineProps<{
  attribute?: AttrInfo;
  /** Where a new one belongs, if not to the whole shop. */
  category?: CategoryNode;
}>();
const { t } = useI18n();

const stored = asChoices(attribute?.attrValueList ?? []);
const attrName = ref(attribute?.attrName ?? '');
const values = reactive(draftOfValues(stored));

/** The list replaces the stored one, so it takes in what a colleague or an import has added meanwhile. */
async function changedValues(): Promise<AttrInput['attrValueList']> {
  if (isEqual(valuesIn(values), stored)) return undefined;
  const present = attribute
    ? await staffCall<AttrInfo['attrValueList']>(`product/getAttrValueList/${attribute.id}`)
    : [];
  const { kept: newer } = draftOfValues(differenceBy(asChoices(present), stored, ({ id }) => id));
  return valuesIn({ ...values, kept: [...values.kept, ...newer] }).map(({ id, name }) => ({
    id,
    valueName: name,
  }));
}

async function save(): Promise<void> {
  const which = attribute
    ? { id: attribute.id }
    : { categoryId: category?.id, categoryLevel: category?.level ?? 0 };
  const body: AttrInput = { ...which, attrName: attrName.value, attrValueList: await changedValues() };
  await staffCall('product/saveAttrInfo', { body });
}
</script>

<template>
  <FormDialog :title="t(attribute ? 'attributes.edit' : 'attributes.create')" :submit="save" :width="640">
    <TextField
      v-model="attrName"
      :label="t('forms.name')"
      :hint="
        attribute
          ? t('attributes.editNote')
          : t('attributes.createIn', { place: category?.path ?? t('attributes.wholeShop') })
      "
      required
    />
    <ValuesField v-model:kept="values.kept" v-model:added="values.added" />
  </FormDialog>
</template>
