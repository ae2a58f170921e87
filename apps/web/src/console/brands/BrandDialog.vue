<script setup lang="ts">
/** Creates or edits a brand. */
import type { Trademark } from '@huojia/contracts';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import PictureField from '../pictures/PictureField.vue';
import { staffRequest } from '../session/session';

const { brand } = defineProps<{ brand?: Trademark }>();
const { t } = useI18n();

const original = { tmName: brand?.tmName ?? '', logoUrl: brand?.logoUrl ?? '' };
const draft = reactive({ ...original });

function save(): Promise<unknown> {
  if (!brand) return staffRequest('product/baseTrademark/save', { body: draft });
  const body = { id: brand.id, ...changedFields(original, draft) };
  return staffRequest('product/baseTrademark/update', { method: 'PUT', body });
}
</script>

<template>
  <FormDialog :title="t(brand ? 'brands.edit' : 'brands.create')" :submit="save">
    <TextField v-model="draft.tmName" :label="t('forms.name')" required />
    <PictureField v-model="draft.logoUrl" :label="t('brands.logo')" />
  </FormDialog>
</template>
