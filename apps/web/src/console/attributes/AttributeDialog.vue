<script setup lang="ts">
/** Creates or edits an attribute and its values. */
import type { AttrInfo, AttrInput } from '@huojia/contracts';
import { differenceBy, isEqual } from 'es-toolkit';
import { reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import AttributeValuesField from '../attribute-values/AttributeValuesField.vue';
import { fromValuesDraft, toValuesDraft } from '../attribute-values/values-draft';
import type { CategoryNode } from '../categories/category-tree';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { staffRequest } from '../session/session';
import { toOptions } from './attributes-api';

const { attribute, category } = defineProps<{
  attribute?: AttrInfo;
  /** The category that a new attribute belongs to. Without one, it applies to the whole shop. */
  category?: CategoryNode;
}>();
const { t } = useI18n();

const original = toOptions(attribute?.attrValueList ?? []);
const attrName = ref(attribute?.attrName ?? '');
const values = reactive(toValuesDraft(original));

/**
 * Returns the values to save, or undefined if they are unchanged. Saving replaces the whole list, so this merges in the
 * values that a colleague or an import has added in the meantime.
 */
async function changedValues(): Promise<AttrInput['attrValueList']> {
  if (isEqual(fromValuesDraft(values), original)) return undefined;
  const current = attribute
    ? await staffRequest<AttrInfo['attrValueList']>(`product/getAttrValueList/${attribute.id}`)
    : [];
  const { existing: addedByOthers } = toValuesDraft(
    differenceBy(toOptions(current), original, ({ id }) => id),
  );
  return fromValuesDraft({ ...values, existing: [...values.existing, ...addedByOthers] }).map(
    ({ id, name }) => ({
      id,
      valueName: name,
    }),
  );
}

async function save(): Promise<void> {
  const target = attribute
    ? { id: attribute.id }
    : { categoryId: category?.id, categoryLevel: category?.level ?? 0 };
  const body: AttrInput = { ...target, attrName: attrName.value, attrValueList: await changedValues() };
  await staffRequest('product/saveAttrInfo', { body });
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
          : t('attributes.createIn', { scope: category?.path ?? t('attributes.wholeShop') })
      "
      required
    />
    <AttributeValuesField v-model:existing="values.existing" v-model:added="values.added" />
  </FormDialog>
</template>
