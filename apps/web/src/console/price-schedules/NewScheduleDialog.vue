<script setup lang="ts">
/** Creates a price schedule from a sheet of prices, or from goods and a reduction. */
import { toScheduleItems, type SheetPrice } from '@huojia/catalogue-file';
import type { WordedProblem } from '@huojia/messages';
import { reactive, ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { ApiError, LONG_TIMEOUT_MS } from '../../api/client';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import TextField from '../forms/TextField.vue';
import { useConfirmSubmit } from '../forms/use-confirm-submit';
import GoodsSelectionField from '../goods-selection/GoodsSelectionField.vue';
import SheetField from '../goods-selection/SheetField.vue';
import { hasGoods, newGoodsSelection, selectedSkuIds } from '../goods-selection/goods-selection';
import PeriodFields from '../periods/PeriodFields.vue';
import { toPeriod, toPeriodDraft } from '../periods/period-draft';
import { usePeriodWarnings } from '../periods/use-period-warnings';
import { staffRequest } from '../session/session';
import { reducePrices, REDUCTION_KINDS, type ReducedPrice, type Reduction } from './reduce-prices';

/** A price this small a share of the regular one is often a slip, such as 80 typed for 八折, which is 20% off. */
const DOUBTFUL_SHARE = 0.3;

const { t, n } = useI18n();
const confirmSubmit = useConfirmSubmit();
const { pastStart } = usePeriodWarnings();

const name = ref('');
const period = ref(toPeriodDraft());
const goods = ref(newGoodsSelection());
const reduction = reactive<Reduction>({ kind: 'percent', amount: '' });
const sheetRows = shallowRef<SheetPrice[]>([]);

function priceWarnings(prices: readonly ReducedPrice[]): (string | false)[] {
  const raised = prices.filter(({ price, regularPrice }) => price > regularPrice).length;
  const slashed = prices.filter(({ price, regularPrice }) => price <= regularPrice * DOUBTFUL_SHARE).length;
  return [
    raised > 0 && t('prices.aboveRegular', { count: n(raised) }),
    slashed > 0 && t('prices.farBelowRegular', { count: n(slashed) }),
  ];
}

async function create(
  items: object[],
  warnings: (string | false)[],
  headers: IdempotencyHeaders,
): Promise<void> {
  await confirmSubmit([...warnings, pastStart(period.value.start)]);
  const body = { name: name.value, ...toPeriod(period.value), items };
  await staffRequest('product/priceSchedules', { body, headers, timeoutMs: LONG_TIMEOUT_MS });
}

/** The server counts the items that it was sent, whereas the user knows the sheet's lines. */
function withSheetLine(problem: WordedProblem): WordedProblem {
  const [, index] = /^items\[(\d+)\]/.exec(problem.field ?? '') ?? [];
  const line = sheetRows.value[Number(index)]?.line;
  if (line === undefined) return problem;
  return { ...problem, message: t('prices.sheetLine', { line, reason: problem.message }) };
}

async function createFromSheet(headers: IdempotencyHeaders): Promise<void> {
  try {
    await create(toScheduleItems(sheetRows.value), [], headers);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw new ApiError(error.code, error.message, error.data, error.errors.map(withSheetLine));
  }
}

async function save(headers: IdempotencyHeaders): Promise<void> {
  if (goods.value.source === 'sheet') return createFromSheet(headers);
  const prices = await reducePrices(await selectedSkuIds(goods.value, t), reduction);
  const items = prices.map(({ id, price }) => ({ id, price }));
  return create(items, priceWarnings(prices), headers);
}
</script>

<template>
  <FormDialog
    :title="t('prices.create')"
    :submit="save"
    :draft="{ name, period, goods, reduction, sheetRowCount: sheetRows.length }"
    :incomplete="!hasGoods(goods, sheetRows)"
    :width="720"
  >
    <TextField v-model="name" field="name" :label="t('forms.name')" maxlength="100" required />
    <PeriodFields v-model="period" must-end />
    <FieldGroup class="stack" field="items">
      <GoodsSelectionField v-model="goods">
        <SheetField v-model="sheetRows" kind="priceSheet" :hint="t('prices.sheetHint')" />
      </GoodsSelectionField>
    </FieldGroup>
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
