<script setup lang="ts">
/** Shows the first rows of an import file as they were parsed, so that a wrong column mapping is easy to spot. */
import type { CatalogueEntry } from '@huojia/catalogue-file';
import type { FileRow, ImportAttribute } from '@huojia/contracts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { formatPrice } from '../../goods/format-price';
import { usePeriodLabel } from '../periods/use-period-label';

const MAX_CELL_LENGTH = 80;

const { rows } = defineProps<{ rows: readonly CatalogueEntry[] }>();
const { t } = useI18n();
const periodLabel = usePeriodLabel();

const formatAttributes = (values: readonly ImportAttribute[] = []): string =>
  values.map(({ name, value }) => `${name}: ${value}`).join('\n');

const CELL_FORMATTERS = {
  sku: ({ sku }) => sku,
  barcode: ({ barcode }) => barcode,
  variantId: ({ variantId }) => variantId,
  product: ({ product }) => product,
  title: ({ title }) => title,
  brand: ({ brand }) => brand,
  category: ({ category }) => category?.join(' › '),
  price: ({ price }) => (price === undefined ? undefined : formatPrice(price)),
  listPrice: ({ listPrice }) => (listPrice ? formatPrice(listPrice) : undefined),
  offer: ({ offer }) => offer && `${formatPrice(offer.price)}\n${periodLabel(offer)}`,
  stock: ({ stock }) => stock,
  onSale: ({ onSale }) => (onSale === undefined ? undefined : t(onSale ? 'goods.onSale' : 'goods.offSale')),
  weight: ({ weight }) => weight,
  options: ({ options }) => formatAttributes(options),
  attrs: ({ attrs }) => formatAttributes(attrs),
  tags: ({ tags }) => tags?.join('\n'),
  image: ({ image, images }) => image || images?.[0],
  description: ({ description }) => description,
} satisfies Partial<Record<keyof FileRow, (row: FileRow) => string | number | undefined>>;
type Column = keyof typeof CELL_FORMATTERS;

function formatCell(row: FileRow, column: Column): string {
  const text = String(CELL_FORMATTERS[column](row) ?? '');
  return text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH)}…` : text;
}

const columns = computed((): Column[] =>
  (Object.keys(CELL_FORMATTERS) as Column[]).filter((column) =>
    rows.some((row) => !('reason' in row) && formatCell(row, column) !== ''),
  ),
);
</script>

<template>
  <div class="stack tight">
    <h3>{{ t('transfer.firstRows') }}</h3>
    <div class="scroller" role="region" :aria-label="t('transfer.firstRows')" tabindex="0">
      <table class="data-table">
        <thead>
          <tr>
            <th>{{ t('transfer.line') }}</th>
            <th v-for="column in columns" :key="column">{{ t(`transfer.columns.${column}`) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in rows" :key="row.line">
            <th scope="row" class="note">{{ row.line }}</th>
            <td v-if="'reason' in row" class="rejected" :colspan="columns.length">{{ row.reason }}</td>
            <template v-else>
              <td v-for="column in columns" :key="column">
                <div>{{ formatCell(row, column) }}</div>
              </td>
            </template>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}

th {
  white-space: nowrap;
}

td div {
  width: max-content;
  max-width: 260px;
  white-space: pre-line;
}

.rejected {
  color: var(--el-color-danger);
}
</style>
