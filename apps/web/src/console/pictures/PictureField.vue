<script setup lang="ts">
/** A form field for one picture, which is either uploaded or picked from existing ones. */
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import FileButton from '../forms/FileButton.vue';
import { PICTURE_TYPES, useUpload } from './use-upload';

const { existingUrls = [] } = defineProps<{
  label: string;
  /** Pictures that can be picked without uploading. */
  existingUrls?: readonly string[];
}>();
/** The picture's URL, or '' for none. */
const url = defineModel<string>({ required: true });
const { t } = useI18n();
const { busy, errorMessage, upload } = useUpload((uploadedUrl) => (url.value = uploadedUrl));
</script>

<template>
  <fieldset class="stack tight">
    <legend>{{ label }}</legend>
    <div class="row">
      <GoodsPicture class="preview" :src="url" :alt="url && label" />
      <FileButton :label="t('forms.upload')" :accept="PICTURE_TYPES" :busy @select="upload" />
      <ElButton v-if="url" text @click="url = ''">{{ t('forms.remove') }}</ElButton>
    </div>
    <div v-if="existingUrls.length > 0" class="row">
      <span class="note">{{ t('forms.orPick') }}</span>
      <button
        v-for="(existingUrl, index) in existingUrls"
        :key="existingUrl"
        type="button"
        class="thumbnail"
        :aria-label="t('forms.picture', { position: index + 1 })"
        :aria-pressed="existingUrl === url"
        @click="url = existingUrl"
      >
        <GoodsPicture :src="existingUrl" />
      </button>
    </div>
    <ErrorAlert :message="errorMessage" />
  </fieldset>
</template>

<style scoped>
.goods-picture.preview {
  width: 64px;
  border-radius: 6px;
}

.thumbnail {
  width: 44px;
  padding: 1px;
  border: 2px solid transparent;
  border-radius: 6px;
  background: none;
  cursor: pointer;
}

.thumbnail[aria-pressed='true'] {
  border-color: var(--el-color-primary);
}
</style>
