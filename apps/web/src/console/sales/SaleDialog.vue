<script setup lang="ts">
import type { Sale } from '@huojia/contracts';
import { ElCheckbox } from 'element-plus';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import { serverNow } from '../../sales/server-clock';
import { changedFields } from '../forms/changed-fields';
import FormDialog from '../forms/FormDialog.vue';
import SkusField from '../forms/SkusField.vue';
import TextField from '../forms/TextField.vue';
import { staffCall } from '../session/session';
import { draftOf, newDraft, toRequest } from './sale-draft';

/** Without it, a browser takes years of six digits. */
const LAST_TIME = '2099-12-31T00:00';

const { sale } = defineProps<{ sale?: Sale }>();
const { t } = useI18n();
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const draft = reactive(sale ? draftOf(sale) : newDraft(serverNow.value ?? Date.now()));

function save(): Promise<unknown> {
  if (!sale) return staffCall('activity/sales', { body: toRequest(draft) });
  const body = changedFields(toRequest(draftOf(sale)), toRequest(draft));
  return staffCall(`activity/sales/${sale.id}`, { method: 'PUT', body });
}
</script>

<template>
  <FormDialog
    :title="t(sale ? 'sales.edit' : 'sales.create')"
    :submit="save"
    :incomplete="draft.skus.length === 0"
    :width="600"
  >
    <SkusField v-model="draft.skus" :label="t('sales.sku')" :most="1" />
    <div class="field-grid" style="--narrowest: 130px">
      <TextField v-model="draft.price" :label="t('sales.price')" inputmode="decimal" required />
      <TextField v-model="draft.stock" :label="t('sales.stock')" inputmode="numeric" required />
      <TextField v-model="draft.payMinutes" :label="t('sales.payMinutes')" inputmode="decimal" required />
    </div>
    <p class="note">{{ t('sales.allotment') }}</p>
    <div class="field-grid">
      <TextField
        v-model="draft.startTime"
        :label="t('sales.start')"
        type="datetime-local"
        step="1"
        :max="LAST_TIME"
        required
      />
      <TextField
        v-model="draft.endTime"
        :label="t('sales.end')"
        type="datetime-local"
        step="1"
        :max="LAST_TIME"
        required
      />
    </div>
    <p class="note">{{ t('sales.zone', { zone }) }}</p>
    <ElCheckbox v-model="draft.captcha">{{ t('sales.captcha') }}</ElCheckbox>
  </FormDialog>
</template>
