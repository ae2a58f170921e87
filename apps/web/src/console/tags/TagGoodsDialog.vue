<script setup lang="ts">
/** Adds tags to many goods, or removes tags from them. */
import type { SheetSku } from '@huojia/catalogue-file';
import type { TagChange, TagOutcome } from '@huojia/contracts';
import { computed, ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import ShortSelect from '../forms/ShortSelect.vue';
import TextField from '../forms/TextField.vue';
import { splitLines } from '../forms/split-lines';
import GoodsSelectionField from '../goods-selection/GoodsSelectionField.vue';
import SheetField from '../goods-selection/SheetField.vue';
import { hasGoods, newGoodsSelection, selectedSkuIds } from '../goods-selection/goods-selection';
import { changeTags } from './tags-api';

const CHANGES = ['add', 'remove'] as const;

const { t, n } = useI18n();
const change = ref<(typeof CHANGES)[number]>('add');
const tagLines = ref('');
const tags = computed((): string[] => splitLines(tagLines.value));
const goods = ref(newGoodsSelection());
const sheetRows = shallowRef<SheetSku[]>([]);
let outcome: TagOutcome;

async function namedGoods(): Promise<Partial<TagChange>> {
  if (goods.value.source !== 'sheet') return { ids: await selectedSkuIds(goods.value, t) };
  return {
    ids: sheetRows.value.flatMap(({ id }) => id ?? []),
    skuCodes: sheetRows.value.flatMap(({ skuCode }) => skuCode ?? []),
  };
}

async function save(): Promise<void> {
  outcome = await changeTags({ [change.value]: tags.value, ...(await namedGoods()) });
}

const describeOutcome = (): string =>
  t('tags.outcome', { updated: n(outcome.updated), unchanged: n(outcome.unchanged) });
</script>

<template>
  <FormDialog
    :title="t('tags.tagGoods')"
    :submit="save"
    :draft="{ tagLines, goods, sheetRowCount: sheetRows.length }"
    :success-message="describeOutcome"
    :incomplete="tags.length === 0 || !hasGoods(goods, sheetRows)"
    :width="720"
  >
    <div class="field-grid">
      <TextField
        v-model="tagLines"
        :field="['add', 'remove']"
        :label="t('tags.lines')"
        type="textarea"
        autosize
      />
      <ShortSelect
        v-model="change"
        :label="t('tags.change')"
        :options="CHANGES.map((id) => ({ id, name: t(`tags.changes.${id}`) }))"
      />
    </div>
    <FieldGroup class="stack" :field="['ids', 'skuCodes']">
      <GoodsSelectionField v-model="goods">
        <SheetField v-model="sheetRows" kind="codeSheet" :hint="t('tags.sheetHint')" />
      </GoodsSelectionField>
    </FieldGroup>
  </FormDialog>
</template>
