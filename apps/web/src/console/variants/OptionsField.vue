<script setup lang="ts">
/** A product's options, whose values make its variants, and a picture for each colour. */
import { Plus } from '@element-plus/icons-vue';
import type { Product } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { computed, useId } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { showErrorToast } from '../feedback/toast';
import type { SelectOption } from '../forms/select-option';
import PictureField from '../pictures/PictureField.vue';
import { staffRequest } from '../session/session';
import OptionField from './OptionField.vue';
import {
  addValue,
  MAX_VARIANTS,
  pictureOptionOf,
  removeOption,
  removeValue,
  variantsWith,
} from './combinations';
import { newKey, type OptionDraft, type ProductDraft, type VariantDraft } from './product-draft';

const MAX_OFFERED_PICTURES = 10;

const { original } = defineProps<{ original: Product | undefined }>();
const draft = defineModel<ProductDraft>({ required: true });
const { t, n } = useI18n();
const namesListId = useId();

// These are only suggestions, so an error while loading them is ignored.
const suggestedNames = useAsyncData((signal) =>
  staffRequest<SelectOption[]>('product/baseSaleAttrList', { signal }),
);

const colours = computed((): { key: number; name: string; variants: VariantDraft[] }[] => {
  const option = pictureOptionOf(draft.value);
  return (option?.values ?? [])
    .map((value) => ({ ...value, variants: option ? variantsWith(draft.value, option, value) : [] }))
    .filter(({ variants }) => variants.length > 0);
});

function addOption(): void {
  draft.value.options.push({ key: newKey(), name: '', values: [] });
}

function addValues(option: OptionDraft, names: readonly string[]): void {
  const refused = names.find((name) => !addValue(draft.value, option, name, original));
  if (refused !== undefined)
    showErrorToast(t('spus.tooManyVariants', { name: refused, max: n(MAX_VARIANTS) }));
}

function setMainPicture(variants: readonly VariantDraft[], url: string): void {
  for (const variant of variants) {
    const others = variant.pictures.slice(1).filter((each) => each !== url);
    variant.pictures = url ? [url, ...others] : others;
  }
}
</script>

<template>
  <OptionField
    v-for="(option, index) in draft.options"
    :key="option.key"
    :model-value="option"
    :index
    :names-list-id
    @add-values="addValues(option, $event)"
    @remove-value="removeValue(draft, option, $event)"
    @remove="removeOption(draft, option)"
  />
  <div>
    <ElButton :icon="Plus" @click="addOption">{{ t('spus.addOption') }}</ElButton>
  </div>
  <datalist :id="namesListId">
    <option v-for="{ id, name } in suggestedNames.data.value" :key="id" :value="name" />
  </datalist>
  <template v-if="colours.length > 0">
    <h3>{{ t('spus.valuePictures') }}</h3>
    <p class="note">{{ t('spus.valuePicturesHelp') }}</p>
    <div class="field-grid">
      <PictureField
        v-for="{ key, name, variants } in colours"
        :key
        :model-value="variants[0]?.pictures[0] ?? ''"
        :label="t('spus.valuePicture', { name })"
        :existing-urls="draft.pictures.slice(0, MAX_OFFERED_PICTURES)"
        @update:model-value="setMainPicture(variants, $event)"
      />
    </div>
  </template>
</template>

<style scoped>
div.field-grid {
  grid-template-columns: repeat(auto-fill, minmax(min(270px, 100%), 1fr));
}
</style>
