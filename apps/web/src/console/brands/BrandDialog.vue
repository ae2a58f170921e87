<script setup lang="ts">
/** Creates or edits a brand. */
import type { Trademark } from '@huojia/contracts';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import { useStaleCheck, type FieldSummaries } from '../forms/use-stale-check';
import PictureField from '../pictures/PictureField.vue';
import { staffRequest } from '../session/session';

const { brand } = defineProps<{ brand?: Trademark }>();
const { t } = useI18n();
const checkStale = useStaleCheck();

type Draft = Record<'tmName' | 'logoUrl', string>;

const toDraft = (saved?: Trademark): Draft => ({
  tmName: saved?.tmName ?? '',
  logoUrl: saved?.logoUrl ?? '',
});
const original = toDraft(brand);
const draft = reactive({ ...original });

const summarise = ({ tmName }: Draft): FieldSummaries<Draft> => ({
  tmName: [t('forms.name'), tmName],
  logoUrl: [t('brands.logo')],
});

async function save(headers: IdempotencyHeaders): Promise<unknown> {
  if (!brand) return staffRequest('product/baseTrademark/save', { body: draft, headers });
  const stored = await staffRequest<Trademark>(`product/baseTrademark/get/${brand.id}`);
  await checkStale({ original, edited: draft, current: toDraft(stored) }, summarise);
  const body = { id: brand.id, ...changedFields(original, draft) };
  return staffRequest('product/baseTrademark/update', { method: 'PUT', body });
}
</script>

<template>
  <FormDialog :title="t(brand ? 'brands.edit' : 'brands.create')" :submit="save" :draft>
    <TextField v-model="draft.tmName" field="tmName" :label="t('forms.name')" required />
    <FieldGroup field="logoUrl">
      <PictureField v-model="draft.logoUrl" :label="t('brands.logo')" />
    </FieldGroup>
  </FormDialog>
</template>
