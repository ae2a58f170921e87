<script setup lang="ts">
/** The table of a product's variants. Choosing values narrows it, and filling applies to every variant that is left. */
import { titleAfterEdit, type AttrInfo, type Product, type StoredProduct } from '@huojia/contracts';
import { ElButton, ElInput } from 'element-plus';
import { computed, reactive, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import NumberedPagination from '../pagination/NumberedPagination.vue';
import VariantDetails from './VariantDetails.vue';
import VariantRow from './VariantRow.vue';
import { addVariants, missingCombinations } from './combinations';
import {
  sortedVariants,
  typeInto,
  valueNamesOf,
  type ProductDraft,
  type VariantDraft,
} from './product-draft';

const PAGE_SIZE = 50;
/** An imported product with many options has few of their combinations, and nobody wants them all. */
const MAX_OFFERED_COMBINATIONS = 200;
const DETAIL_FIELD = /\.(title|listPrice|weight|tags|description|pictures|specifications)\b/;

const { original, errorFields } = defineProps<{
  original: Product | undefined;
  scheduledPrices: StoredProduct['scheduledPrices'];
  attributes: readonly AttrInfo[];
  /** The fields that the last save was refused for. */
  errorFields: readonly string[];
}>();
const draft = defineModel<ProductDraft>({ required: true });
const { t, n } = useI18n();

const chosenKeys = ref<Partial<Record<number, number>>>({});
const fill = reactive({ price: '', stock: '' });
const requestedPage = ref(1);
const expandedKeys = reactive(new Set<number>());

const variants = computed((): VariantDraft[] => sortedVariants(draft.value));
const matching = computed((): VariantDraft[] => {
  const chosen = draft.value.options.filter(({ key, values }) =>
    values.some((value) => value.key === chosenKeys.value[key]),
  );
  return variants.value.filter(({ valueKeys }) =>
    chosen.every(({ key }) => valueKeys[key] === chosenKeys.value[key]),
  );
});
const page = computed((): number =>
  Math.min(requestedPage.value, Math.ceil(matching.value.length / PAGE_SIZE) || 1),
);
const shown = computed((): VariantDraft[] =>
  matching.value.slice((page.value - 1) * PAGE_SIZE, page.value * PAGE_SIZE),
);
const missing = computed((): VariantDraft['valueKeys'][] => missingCombinations(draft.value));

const pathOf = (variant: VariantDraft): string => `product.variants[${variants.value.indexOf(variant)}]`;

function titleOf(variant: VariantDraft): string {
  const stored = original?.variants.find(({ id }) => id === variant.id);
  return titleAfterEdit(
    {
      product: draft.value,
      variant: { title: variant.title, values: valueNamesOf(draft.value.options, variant) },
    },
    original && stored && { product: original, variant: stored },
  );
}

function fillDown(from: VariantDraft, field: 'price' | 'stock'): void {
  for (const variant of matching.value.slice(matching.value.indexOf(from)))
    typeInto(variant, field, from[field]);
}

function fillAll(): void {
  for (const field of ['price', 'stock'] as const) {
    if (fill[field].trim() !== '')
      for (const variant of matching.value) typeInto(variant, field, fill[field]);
    fill[field] = '';
  }
}

function setOnSale(onSale: boolean): void {
  for (const variant of matching.value) variant.onSale = onSale;
}

// An error must be seen beside its field, which may be filtered out, on another page or folded away.
watch(
  () => errorFields,
  () => {
    const errors = errorFields.flatMap((field) => {
      const index = Number(/^product\.variants\[(\d+)\]/.exec(field)?.[1]);
      const variant = variants.value[index];
      return variant ? { index, key: variant.key, isFolded: DETAIL_FIELD.test(field) } : [];
    });
    if (!errors[0]) return;
    chosenKeys.value = {};
    requestedPage.value = Math.floor(errors[0].index / PAGE_SIZE) + 1;
    for (const { key, isFolded } of errors) if (isFolded) expandedKeys.add(key);
  },
);
</script>

<template>
  <div v-if="variants.length > 1" class="row fill" role="group" :aria-label="t('spus.fill')">
    <select
      v-for="{ key, name, values } in draft.options"
      :key
      v-model="chosenKeys[key]"
      class="native-input"
      :aria-label="t('spus.onlyValue', { name })"
    >
      <option :value="undefined">{{ t('spus.allValues', { name }) }}</option>
      <option v-for="value in values" :key="value.key" :value="value.key">{{ value.name }}</option>
    </select>
    <ElInput
      v-model="fill.price"
      :aria-label="t('spus.fillPrice')"
      :placeholder="t('goods.price')"
      inputmode="decimal"
      @keydown.enter="fillAll"
    />
    <ElInput
      v-model="fill.stock"
      :aria-label="t('spus.fillStock')"
      :placeholder="t('goods.stock')"
      inputmode="numeric"
      @keydown.enter="fillAll"
    />
    <ElButton @click="fillAll">{{ t('spus.fillCount', { count: n(matching.length) }) }}</ElButton>
    <ElButton text @click="setOnSale(true)">{{ t('spus.allOnSale') }}</ElButton>
    <ElButton text @click="setOnSale(false)">{{ t('spus.allOffSale') }}</ElButton>
  </div>
  <div v-if="shown.length > 0" class="table">
    <div class="headings note" aria-hidden="true">
      <span
        v-for="key in [
          'spus.variant',
          'goods.price',
          'goods.stock',
          'spus.skuCode',
          'spus.barcode',
          'goods.onSale',
        ]"
        :key
        >{{ t(key) }}</span
      >
    </div>
    <ul :aria-label="t('spus.variantTable')">
      <VariantRow
        v-for="variant in shown"
        :key="variant.key"
        :model-value="variant"
        :expanded="expandedKeys.has(variant.key)"
        :options="draft.options"
        :path="pathOf(variant)"
        :title="titleOf(variant)"
        :gallery-picture="draft.pictures[0]"
        :scheduled-price="scheduledPrices.find(({ skuId }) => skuId === variant.id) ?? null"
        :is-last="variant === matching.at(-1)"
        @update:expanded="$event ? expandedKeys.add(variant.key) : expandedKeys.delete(variant.key)"
        @fill-down="fillDown(variant, $event)"
        @remove="draft.variants = draft.variants.filter(({ key }) => key !== variant.key)"
      >
        <VariantDetails
          :model-value="variant"
          :path="pathOf(variant)"
          :title="titleOf(variant)"
          :attributes
        />
      </VariantRow>
    </ul>
  </div>
  <p v-else class="empty-state">
    {{ t(variants.length > 0 ? 'spus.noMatchingVariants' : 'spus.noVariants') }}
  </p>
  <NumberedPagination
    :page
    :size="PAGE_SIZE"
    :total="matching.length"
    small
    @change="requestedPage = $event"
  />
  <div v-if="missing.length > 0 && missing.length <= MAX_OFFERED_COMBINATIONS">
    <ElButton @click="addVariants(draft, missing, original)">{{
      t('spus.addMissing', { count: missing.length })
    }}</ElButton>
  </div>
</template>

<style scoped>
.fill {
  padding: 10px;
  border-radius: 8px;
  background: var(--page-background);
}

.fill .el-input {
  width: 96px;
}

.fill select {
  max-width: 150px;
}

.table {
  --variant-columns: minmax(0, 5fr) repeat(2, minmax(0, 2.4fr)) repeat(2, minmax(0, 2.8fr)) 120px;
}

.headings {
  display: grid;
  grid-template-columns: var(--variant-columns);
  gap: 8px;
  padding-bottom: 6px;
}

@media (width < 1100px) {
  .headings {
    display: none;
  }
}
</style>
