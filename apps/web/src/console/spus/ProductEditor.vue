<script setup lang="ts">
/** Creates or edits a product with all its variants, in one form and one save. */
import type { AttrInfo, ProductVariant, StoredProduct } from '@huojia/contracts';
import { ElAlert, ElButton } from 'element-plus';
import { sumBy } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { fetchAttributes } from '../attributes/attributes-api';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import { useConfirm } from '../feedback/use-confirm';
import { pendingUploadCount } from '../pictures/use-upload';
import OptionsField from '../variants/OptionsField.vue';
import SpecificationsField from '../variants/SpecificationsField.vue';
import VariantTable from '../variants/VariantTable.vue';
import { labelOf, type TypedProduct } from '../variants/product-draft';
import ProductFields from './ProductFields.vue';
import { findLargePriceChanges } from './large-price-changes';
import type { SpuLookups } from './spu-lookups';
import { useProductSave } from './use-product-save';
import { useProductState } from './use-product-state';

const MAX_NAMED = 8;

const { stored, initial, draftKey, lookups } = defineProps<{
  /** Absent for a new product. */
  stored?: StoredProduct;
  initial: TypedProduct;
  draftKey: string;
  lookups: SpuLookups;
}>();
const emit = defineEmits<{ saved: [id: number] }>();
const { t, n } = useI18n();

const productState = useProductState(draftKey, initial, stored?.product);
const { state, product, isDirty, isRestored } = productState;
const { busy, errorMessage, showError, errorFields, conflicts, save, reload } = useProductSave(
  stored?.id,
  productState,
);

// These are only suggestions, so an error while loading them is ignored.
const categoryAttributes = useAsyncData(
  () => state.value.draft.category3Id,
  async (id, signal) => (id ? fetchAttributes(lookups.idPathOf(id), signal) : []),
);
const attributes = computed((): AttrInfo[] =>
  (categoryAttributes.data.value ?? []).filter(
    ({ attrName }) => !state.value.draft.options.some(({ name }) => name === attrName),
  ),
);

const deleted = computed((): ProductVariant[] => {
  const keptIds = new Set(state.value.draft.variants.map(({ id }) => id));
  return state.value.original?.variants.filter(({ id }) => !keptIds.has(id)) ?? [];
});
const deletionWarning = computed((): string => {
  const variants = deleted.value;
  const names = variants.slice(0, MAX_NAMED).map(({ values, title }) => labelOf(values) || title);
  const params = {
    count: n(variants.length),
    names: names.join(t('layout.comma')) + (variants.length > MAX_NAMED ? '…' : ''),
    onSale: n(variants.filter(({ onSale }) => onSale).length),
    stock: n(sumBy(variants, ({ stock }) => Math.max(stock ?? 0, 0))),
  };
  return t('spus.deletionWarning', params);
});

const ask = useConfirm();
const confirm = (message: string, title: string, confirmLabel: string): Promise<boolean> =>
  ask({ title, lines: [message], confirmLabel, cancelLabel: t('forms.cancel') });

async function confirmPrices(): Promise<boolean> {
  const changes = findLargePriceChanges(state.value.original, product.value);
  if (changes.length === 0) return true;
  const lines = changes.slice(0, MAX_NAMED).map(({ name, from, to }) => `${name}: ${n(from)} → ${n(to)}`);
  return ask({
    title: t('goods.largeChange.title'),
    lines: [t('spus.largePriceChanges', { count: n(changes.length) }), ...lines],
    confirmLabel: t('spus.savePrices'),
  });
}

const confirmDeletions = async (): Promise<boolean> =>
  deleted.value.length === 0 ||
  confirm(deletionWarning.value, t('spus.deletionTitle'), t('spus.deleteAndSave'));

async function onSubmit(): Promise<void> {
  if (!state.value.draft.category3Id) {
    showError(t('spus.categoryNeeded'));
    return;
  }
  if (!state.value.unconfirmed && !((await confirmPrices()) && (await confirmDeletions()))) return;
  const id = await save();
  if (id !== undefined) emit('saved', id);
}

async function discard(): Promise<void> {
  const note = t(state.value.unconfirmed ? 'spus.discardUnconfirmed' : 'spus.discardNote');
  if (await confirm(note, t('spus.discardTitle'), t('spus.discard'))) await reload('discard');
}

/** Enter adds a value or ends a barcode scan here, and must not save a product that is half typed. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.target instanceof HTMLInputElement && !event.isComposing) event.preventDefault();
}
</script>

<template>
  <form class="stack" :aria-label="t('spus.editor')" @submit.prevent="onSubmit" @keydown.enter="ignoreEnter">
    <ElAlert v-if="isRestored" type="info" :title="t('spus.restored')" :closable="false" show-icon />
    <!-- A retry must send what the unanswered save sent, so nothing can be edited in between. -->
    <div class="stack fields" :inert="state.unconfirmed !== undefined">
      <ProductFields v-model="state.draft" :lookups :original="state.original" :stored />
      <section class="card stack tight" :aria-label="t('spus.specifications')">
        <h2>{{ t('spus.specifications') }}</h2>
        <p class="note">{{ t('spus.specificationsHelp') }}</p>
        <SpecificationsField
          v-model="state.draft.specifications"
          :attributes
          field="product.specifications"
        />
      </section>
      <section class="card stack tight" :aria-label="t('spus.options')">
        <h2>{{ t('spus.options') }}</h2>
        <p class="note">{{ t('spus.optionsHelp') }}</p>
        <OptionsField v-model="state.draft" :original="state.original" />
      </section>
      <section class="card stack tight" :aria-label="t('spus.variants')">
        <h2>{{ t('spus.variants') }}</h2>
        <VariantTable
          v-model="state.draft"
          :original="state.original"
          :scheduled-prices="stored?.scheduledPrices ?? []"
          :attributes
          :error-fields
        />
        <ElAlert
          v-if="deleted.length > 0"
          type="warning"
          :title="deletionWarning"
          :closable="false"
          show-icon
        />
      </section>
    </div>
    <div class="card stack tight save-bar">
      <template v-if="conflicts.length > 0">
        <ErrorAlert :message="[t('spus.conflict'), ...conflicts.map(({ message }) => message)].join('\n')" />
        <div class="row">
          <ElButton :disabled="busy" @click="reload('keep')">{{ t('spus.keepMine') }}</ElButton>
          <ElButton :disabled="busy" @click="discard">{{ t('spus.takeTheirs') }}</ElButton>
        </div>
      </template>
      <template v-else>
        <ErrorAlert :message="state.unconfirmed && !busy ? t('spus.unconfirmed') : errorMessage" />
        <div class="row">
          <ElButton type="primary" native-type="submit" :loading="busy" :disabled="pendingUploadCount > 0">{{
            t('forms.save')
          }}</ElButton>
          <ElButton v-if="isDirty || state.unconfirmed" :disabled="busy" @click="discard">{{
            t('spus.discard')
          }}</ElButton>
          <span class="note" role="status">{{ isDirty ? t('spus.unsaved') : '' }}</span>
        </div>
      </template>
    </div>
  </form>
</template>

<style scoped>
.fields[inert] {
  opacity: 0.6;
}

/* A focused field must not scroll to a place behind the save bar. */
.fields :deep(:is(input, textarea, select, button)) {
  scroll-margin-bottom: 140px;
}

.save-bar {
  position: sticky;
  z-index: 2;
  bottom: 0;
  max-height: 50dvh;
  padding-block: 10px;
  overflow-y: auto;
  box-shadow: 0 -2px 8px rgb(0 0 0 / 6%);
}
</style>
