<script setup lang="ts">
/** Creates a flash sale, or edits one that has not started. */
import type { Sale } from '@huojia/contracts';
import { ElCheckbox } from 'element-plus';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import { serverNow } from '../../sales/server-clock';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import { MAX_LOCAL_TIME } from '../periods/local-time';
import { staffRequest } from '../session/session';
import SkuPicker from '../sku-picker/SkuPicker.vue';
import { newSaleDraft, toSaleBody, toSaleDraft } from './sale-draft';

const { sale } = defineProps<{ sale?: Sale }>();
const { t } = useI18n();
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const draft = reactive(sale ? toSaleDraft(sale) : newSaleDraft(serverNow.value ?? Date.now()));

function save(): Promise<unknown> {
  if (!sale) return staffRequest('activity/sales', { body: toSaleBody(draft) });
  const body = changedFields(toSaleBody(toSaleDraft(sale)), toSaleBody(draft));
  return staffRequest(`activity/sales/${sale.id}`, { method: 'PUT', body });
}
</script>

<template>
  <FormDialog
    :title="t(sale ? 'sales.edit' : 'sales.create')"
    :submit="save"
    :incomplete="draft.skus.length === 0"
    :width="600"
  >
    <SkuPicker v-model="draft.skus" :label="t('sales.sku')" :max="1" />
    <div class="field-grid" style="--min-field-width: 130px">
      <TextField v-model="draft.price" :label="t('sales.price')" inputmode="decimal" required />
      <TextField v-model="draft.stock" :label="t('sales.stock')" inputmode="numeric" required />
      <TextField v-model="draft.payMinutes" :label="t('sales.payMinutes')" inputmode="decimal" required />
    </div>
    <p class="note">{{ t('sales.stockNote') }}</p>
    <div class="field-grid">
      <TextField
        v-model="draft.startTime"
        :label="t('sales.start')"
        type="datetime-local"
        step="1"
        :max="MAX_LOCAL_TIME"
        required
      />
      <TextField
        v-model="draft.endTime"
        :label="t('sales.end')"
        type="datetime-local"
        step="1"
        :max="MAX_LOCAL_TIME"
        required
      />
    </div>
    <p class="note">{{ t('sales.zone', { zone }) }}</p>
    <ElCheckbox v-model="draft.captcha">{{ t('sales.captcha') }}</ElCheckbox>
  </FormDialog>
</template>
