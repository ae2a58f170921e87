<script setup lang="ts">
/** What all of a product's variants share: its name, category, brand, description and pictures. */
import { includesName, type Product, type StoredProduct } from '@huojia/contracts';
import { difference, union } from 'es-toolkit';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import FieldError from '../forms/FieldError.vue';
import SelectField from '../forms/SelectField.vue';
import TextField from '../forms/TextField.vue';
import type { SelectOption } from '../forms/select-option';
import GalleryField from '../pictures/GalleryField.vue';
import type { ProductDraft, VariantDraft } from '../variants/product-draft';
import OverrideNote from './OverrideNote.vue';
import type { SpuLookups } from './spu-lookups';

const { lookups, original } = defineProps<{
  lookups: SpuLookups;
  original: Product | undefined;
  stored: StoredProduct | undefined;
}>();
const draft = defineModel<ProductDraft>({ required: true });
const { t } = useI18n();

const brands = computed((): SelectOption[] => [{ id: 0, name: t('forms.none') }, ...lookups.brands]);
const withOwnTitle = computed((): VariantDraft[] =>
  draft.value.variants.filter(
    ({ title }) =>
      title !== '' && ![draft.value, original].some((each) => each && includesName(title, each.name)),
  ),
);
const withOwnDescription = computed((): VariantDraft[] =>
  draft.value.variants.filter(({ description }) => description !== ''),
);
const withoutGallery = computed((): VariantDraft[] =>
  draft.value.variants.filter(({ showsGallery, pictures }) => !showsGallery && pictures.length > 0),
);

function assign(variants: readonly VariantDraft[], fields: Partial<VariantDraft>): void {
  for (const variant of variants) Object.assign(variant, fields);
}

/** Shoppers must see an added or removed picture on every variant, including those that show only a part of the gallery. */
function setGallery(urls: string[]): void {
  const added = difference(urls, draft.value.pictures);
  const removed = difference(draft.value.pictures, urls);
  for (const variant of withoutGallery.value) variant.pictures = union(variant.pictures, added);
  for (const variant of draft.value.variants) variant.pictures = difference(variant.pictures, removed);
  draft.value.pictures = urls;
}
</script>

<template>
  <section class="card stack" :aria-label="t('spus.details')">
    <h2>{{ t('spus.details') }}</h2>
    <TextField v-model="draft.name" :label="t('spus.name')" field="product.name" required />
    <OverrideNote field="name" :count="withOwnTitle.length" @apply="assign(withOwnTitle, { title: '' })" />
    <div class="field-grid">
      <SelectField
        v-model="draft.category3Id"
        :label="t('spus.category')"
        :options="lookups.categories"
        field="product.category3Id"
      />
      <SelectField v-model="draft.tmId" :label="t('spus.brand')" :options="brands" field="product.tmId" />
      <TextField v-model="draft.spuCode" :label="t('spus.spuCode')" field="product.spuCode" />
    </div>
    <p v-if="stored?.inOtherCategories && draft.category3Id === stored.product.category3Id" class="note">
      {{ t('spus.inOtherCategories', { count: stored.inOtherCategories }) }}
    </p>
    <p v-if="stored?.ofOtherBrands && draft.tmId === (stored.product.tmId ?? 0)" class="note">
      {{ t('spus.ofOtherBrands', { count: stored.ofOtherBrands }) }}
    </p>
    <TextField
      v-model="draft.description"
      :label="t('spus.description')"
      field="product.description"
      type="textarea"
      :autosize="{ minRows: 3, maxRows: 14 }"
    />
    <OverrideNote
      field="description"
      :count="withOwnDescription.length"
      @apply="assign(withOwnDescription, { description: '' })"
    />
    <GalleryField
      :model-value="draft.pictures"
      :label="t('spus.pictures')"
      :hint="t('spus.picturesHelp')"
      @update:model-value="setGallery"
    />
    <FieldError field="product.pictures" />
    <OverrideNote
      field="pictures"
      :count="withoutGallery.length"
      @apply="assign(withoutGallery, { showsGallery: true })"
    />
    <GalleryField v-model="draft.posters" :label="t('spus.posters')" :hint="t('spus.postersHelp')" />
    <FieldError field="product.posters" />
  </section>
</template>
