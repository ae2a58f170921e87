<script setup lang="ts">
/** Creates a price schedule from a sheet of prices, or from goods and a reduction. */
import { toScheduleItems, withSheetLines, type SheetPrice } from '@huojia/catalogue-file';
import { reactive, ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { ApiError, LONG_TIMEOUT_MS } from '../../api/client';
import FormDialog from '../dialogs/FormDialog.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import TextField from '../forms/TextField.vue';
import GoodsSelectionField from '../goods-selection/GoodsSelectionField.vue';
import SheetField from '../goods-selection/SheetField.vue';
import { hasGoods, newGoodsSelection, selectedSkuIds } from '../goods-selection/goods-selection';
import PeriodFields from '../periods/PeriodFields.vue';
import { toPeriod, toPeriodDraft } from '../periods/period-draft';
import { staffRequest } from '../session/session';
import { reducePrices, REDUCTION_KINDS, type Reduction } from './reduce-prices';

const { t } = useI18n();

const name = ref('');
const period = ref(toPeriodDraft());
const goods = ref(newGoodsSelection());
const reduction = reactive<Reduction>({ kind: 'percent', amount: '' });
const sheetRows = shallowRef<SheetPrice[]>([]);

async function create(items: object[]): Promise<void> {
  const body = { name: name.value, ...toPeriod(period.value), items };
  await staffRequest('product/priceSchedules', { body, timeoutMs: LONG_TIMEOUT_MS });
}

async function createFromSheet(): Promise<void> {
  try {
    await create(toScheduleItems(sheetRows.value));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw new ApiError(error.code, withSheetLines(error.message, sheetRows.value));
  }
}

async function save(): Promise<void> {
  if (goods.value.source === 'sheet') await createFromSheet();
  else await create(await reducePrices(await selectedSkuIds(goods.value, t), reduction));
}
</script>

<template>
  <FormDialog
    :title="t('prices.create')"
    :submit="save"
    :incomplete="!hasGoods(goods, sheetRows)"
    :width="720"
  >
    <TextField v-model="name" :label="t('forms.name')" maxlength="100" required />
    <PeriodFields v-model="period" must-end />
    <GoodsSelectionField v-model="goods">
      <SheetField v-model="sheetRows" kind="priceSheet" :hint="t('prices.sheetHint')" />
    </GoodsSelectionField>
    <div v-if="goods.source !== 'sheet'" class="field-grid">
      <ShortSelect
        v-model="reduction.kind"
        :label="t('prices.reduction')"
        :options="REDUCTION_KINDS.map((id) => ({ id, name: t(`prices.reductions.${id}`) }))"
        @update:model-value="reduction.amount = ''"
      />
      <TextField
        v-model="reduction.amount"
        :label="t(`prices.amounts.${reduction.kind}`)"
        :hint="reduction.kind === 'percent' ? t('prices.percentHint') : undefined"
        type="number"
        min="0.01"
        :max="reduction.kind === 'percent' ? 99.99 : undefined"
        step="0.01"
        required
      />
    </div>
  </FormDialog>
</template>
