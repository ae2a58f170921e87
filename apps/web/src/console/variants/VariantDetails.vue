<script setup lang="ts">
/** The fields of a variant that its row has no room for. */
import type { AttrInfo } from '@huojia/contracts';
import { ElCheckbox } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import FieldError from '../forms/FieldError.vue';
import TextField from '../forms/TextField.vue';
import GalleryField from '../pictures/GalleryField.vue';
import SpecificationsField from './SpecificationsField.vue';
import type { VariantDraft } from './product-draft';

defineProps<{
  /** The variant's place in the request. */
  path: string;
  /** The title that it will be saved with. */
  title: string;
  attributes: readonly AttrInfo[];
}>();
const variant = defineModel<VariantDraft>({ required: true });
const { t } = useI18n();
</script>

<template>
  <div class="stack">
    <TextField
      :model-value="variant.title && title"
      :label="t('spus.skuName')"
      :placeholder="title"
      :hint="t('spus.skuNameHelp')"
      :field="`${path}.title`"
      @update:model-value="variant.title = $event"
    />
    <div class="field-grid">
      <TextField
        v-model="variant.listPrice"
        :label="t('goods.listPrice')"
        inputmode="decimal"
        :field="`${path}.listPrice`"
      />
      <TextField
        v-model="variant.weight"
        :label="t('spus.weight')"
        inputmode="decimal"
        :field="`${path}.weight`"
      />
      <TextField
        v-model="variant.tags"
        :label="t('tags.lines')"
        type="textarea"
        autosize
        :field="`${path}.tags`"
      />
    </div>
    <TextField
      v-model="variant.description"
      :label="t('spus.ownDescription')"
      :placeholder="t('spus.ownDescriptionHelp')"
      type="textarea"
      :rows="2"
      :field="`${path}.description`"
    />
    <GalleryField v-model="variant.pictures" :label="t('spus.ownPictures')" />
    <FieldError :field="`${path}.pictures`" />
    <ElCheckbox v-if="variant.pictures.length > 0" v-model="variant.showsGallery">{{
      t('spus.showsGallery')
    }}</ElCheckbox>
    <fieldset class="stack tight">
      <legend>{{ t('spus.ownSpecifications') }}</legend>
      <SpecificationsField v-model="variant.specifications" :attributes :field="`${path}.specifications`" />
    </fieldset>
    <p v-if="variant.id" class="row note">
      <span>ID {{ variant.id }}</span>
      <RouterLink class="link" :to="{ name: 'history', query: { skuId: variant.id } }">{{
        t('history.title')
      }}</RouterLink>
      <a class="link" :href="`/item/${variant.id}`" target="_blank">{{ t('spus.itemPage') }}</a>
    </p>
  </div>
</template>
