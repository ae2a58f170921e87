<script setup lang="ts">
/** Creates a flash sale, or edits one that has not started. */
import type { Sale } from '@huojia/contracts';
import { ElCheckbox } from 'element-plus';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import { formatPrice } from '../../goods/format-price';
import { serverNow } from '../../sales/server-clock';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import { normalizeNumber } from '../forms/normalize-number';
import { useConfirmSubmit } from '../forms/use-confirm-submit';
import { useStaleCheck, type FieldSummaries } from '../forms/use-stale-check';
import { MAX_LOCAL_TIME } from '../periods/local-time';
import { usePeriodWarnings } from '../periods/use-period-warnings';
import { staffRequest } from '../session/session';
import SkuPicker from '../sku-picker/SkuPicker.vue';
import { newSaleDraft, toSaleBody, toSaleDraft, type SaleDraft } from './sale-draft';

const { sale } = defineProps<{ sale?: Sale }>();
const { t } = useI18n();
const checkStale = useStaleCheck();
const confirmSubmit = useConfirmSubmit();
const { pastStart } = usePeriodWarnings();
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const original = sale && toSaleDraft(sale);
const draft = reactive(sale ? toSaleDraft(sale) : newSaleDraft(serverNow.value ?? Date.now()));

function priceWarning(): string | undefined {
  const [sku] = draft.skus;
  const isUnchanged = draft.price === original?.price && sku?.id === original.skus[0]?.id;
  const text = normalizeNumber(draft.price);
  if (!sku || isUnchanged || text === '') return undefined;
  const price = Number(text);
  if (price === 0) return t('sales.free', { name: sku.skuName });
  const prices = { price: formatPrice(price), usualPrice: formatPrice(sku.price) };
  return price > sku.price ? t('sales.dearer', { name: sku.skuName, ...prices }) : undefined;
}

const summarise = (current: SaleDraft): FieldSummaries<SaleDraft> => ({
  skus: [t('sales.sku'), current.skus[0]?.skuName],
  price: [t('sales.price'), current.price],
  stock: [t('sales.stock'), current.stock],
  startTime: [t('sales.start'), current.startTime.replace('T', ' ')],
  endTime: [t('sales.end'), current.endTime.replace('T', ' ')],
  payMinutes: [t('sales.payMinutes'), current.payMinutes],
  captcha: [t('sales.captcha'), t(current.captcha ? 'forms.yes' : 'forms.no')],
});

async function save(headers: IdempotencyHeaders): Promise<unknown> {
  await confirmSubmit([priceWarning(), pastStart(draft.startTime, original?.startTime)]);
  if (!sale || !original) return staffRequest('activity/sales', { body: toSaleBody(draft), headers });
  const path = `activity/sales/${sale.id}`;
  await checkStale(
    { original, edited: draft, current: toSaleDraft(await staffRequest<Sale>(path)) },
    summarise,
  );
  return staffRequest(path, { method: 'PUT', body: changedFields(toSaleBody(original), toSaleBody(draft)) });
}
</script>

<template>
  <FormDialog
    :title="t(sale ? 'sales.edit' : 'sales.create')"
    :submit="save"
    :draft
    :incomplete="draft.skus.length === 0"
    :width="600"
  >
    <SkuPicker v-model="draft.skus" field="skuId" :label="t('sales.sku')" :max="1" />
    <div class="field-grid" style="--min-field-width: 130px">
      <TextField v-model="draft.price" field="price" :label="t('sales.price')" inputmode="decimal" required />
      <TextField v-model="draft.stock" field="stock" :label="t('sales.stock')" inputmode="numeric" required />
      <TextField
        v-model="draft.payMinutes"
        field="payMinutes"
        :label="t('sales.payMinutes')"
        inputmode="decimal"
        required
      />
    </div>
    <p class="note">{{ t('sales.stockNote') }}</p>
    <div class="field-grid">
      <TextField
        v-model="draft.startTime"
        field="startTime"
        :label="t('sales.start')"
        type="datetime-local"
        step="1"
        :max="MAX_LOCAL_TIME"
        required
      />
      <TextField
        v-model="draft.endTime"
        field="endTime"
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
