<script setup lang="ts">
/** Pages through a bulk edit's SKUs, each with its old and its new value. */
import type { BulkEdit, BulkEditItem, BulkValue } from '@huojia/contracts';
import { ElRadioButton, ElRadioGroup, ElTag } from 'element-plus';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { formatPrice } from '../../goods/format-price';
import AsyncContent from '../feedback/AsyncContent.vue';
import NumberedPagination from '../pagination/NumberedPagination.vue';
import { staffRequest } from '../session/session';
import type { GoodsLookups } from './goods-lookups';

const PAGE_SIZE = 6;
const SUBSETS = ['all', 'warned', 'skipped'] as const;
type Subset = (typeof SUBSETS)[number];

const { edit, lookups } = defineProps<{ edit: BulkEdit; lookups: GoodsLookups | undefined }>();
const { t, n } = useI18n();

const totals = computed((): Record<Subset, number> => ({
  all: edit.pending + edit.updated + edit.skipped,
  warned: edit.largePriceChanges + edit.withdrawals,
  skipped: edit.skipped,
}));
const subsets = computed((): Subset[] => SUBSETS.filter((each) => totals.value[each] > 0));
const subset = ref<Subset>('all');
const page = ref(1);
watch(subset, () => (page.value = 1));

const items = useAsyncData(
  () => ({
    only: subset.value === 'all' ? '' : subset.value,
    page: String(page.value),
    limit: String(PAGE_SIZE),
  }),
  (query, signal) =>
    staffRequest<BulkEditItem[]>(
      `product/bulkEdits/${edit.id}/items?${new URLSearchParams(query).toString()}`,
      { signal },
    ),
);

function format(value: BulkValue): string {
  if (Array.isArray(value)) return value.join(t('layout.comma')) || t('forms.none');
  if (typeof value === 'string') return t(`bulkEdits.shelfStates.${value}`);
  if (value === null) return t(edit.field === 'stock' ? 'goods.untracked' : 'goods.noBrand');
  if (edit.field === 'price') return formatPrice(value);
  if (edit.field === 'stock') return n(value);
  const name =
    edit.field === 'brand'
      ? lookups?.brands.find(({ id }) => id === value)?.name
      : lookups?.categories.find(({ id, level }) => level === 3 && id === value)?.path;
  return name ?? `ID ${value}`;
}
</script>

<template>
  <ElRadioGroup v-if="subsets.length > 1" v-model="subset" size="small" :aria-label="t('bulkEdits.show')">
    <ElRadioButton v-for="each in subsets" :key="each" :value="each"
      >{{ t(`bulkEdits.subsets.${each}`) }} {{ n(totals[each]) }}</ElRadioButton
    >
  </ElRadioGroup>
  <AsyncContent v-slot="{ data }" :source="items">
    <table class="data-table">
      <thead>
        <tr>
          <th>{{ t('goods.title') }}</th>
          <th>{{ t('bulkEdits.fromTo') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="item in data" :key="item.skuId">
          <td>
            <p class="name">{{ item.skuName ?? t('history.deleted') }}</p>
            <p class="note">{{ item.skuCode ?? `ID ${item.skuId}` }}</p>
          </td>
          <td v-if="item.error" class="note">{{ item.error.message }}</td>
          <td v-else>
            {{ format(item.from) }} → <b>{{ format(item.to) }}</b>
            <ElTag v-if="item.warning" type="danger" size="small" disable-transitions>{{
              t(`bulkEdits.marks.${item.warning}`)
            }}</ElTag>
            <ElTag
              v-if="item.outcome === 'pending' && edit.state !== 'preview'"
              type="info"
              size="small"
              disable-transitions
              >{{ t('bulkEdits.marks.pending') }}</ElTag
            >
          </td>
        </tr>
      </tbody>
    </table>
    <NumberedPagination :page :size="PAGE_SIZE" :total="totals[subset]" small @change="page = $event" />
  </AsyncContent>
</template>

<style scoped>
table {
  table-layout: fixed;
}

.data-table td {
  padding-block: 4px;
}

.name {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.el-tag {
  margin-left: 6px;
}
</style>
