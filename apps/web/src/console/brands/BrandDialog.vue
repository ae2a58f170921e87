<script setup lang="ts">
import type { Trademark } from '@huojia/contracts';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import { changedFields } from '../forms/changed-fields';
import FormDialog from '../forms/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import PictureField from '../pictures/PictureField.vue';
import { staffCall } from '../session/session';

const { brand } = defineProps<{ brand?: Trademark }>();
const { t } = useI18n();

const stored = { tmName: brand?.tmName ?? '', logoUrl: brand?.logoUrl ?? '' };
const draft = reactive({ ...stored });

function save(): Promise<unknown> {
  if (!brand) return staffCall('product/baseTrademark/save', { body: draft });
  const body = { id: brand.id, ...changedFields(stored, draft) };
  return staffCall('product/baseTrademark/update', { method: 'PUT', body });
}
</script>

<template>
  <FormDialog :title="t(brand ? 'brands.edit' : 'brands.create')" :submit="save">
    <TextField v-model="draft.tmName" :label="t('forms.name')" required />
    <PictureField v-model="draft.logoUrl" :label="t('brands.logo')" />
  </FormDialog>
</template>
