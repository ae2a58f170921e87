<script setup lang="ts">
/** A form field for an ordered list of pictures, which can be uploaded, reordered and removed. */
import { Back, Close } from '@element-plus/icons-vue';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import FileButton from '../forms/FileButton.vue';
import { PICTURE_TYPES, useUpload } from './use-upload';

defineProps<{ label: string; hint?: string }>();
/** The pictures' URLs. */
const pictures = defineModel<string[]>({ required: true });
const { t } = useI18n();

const { busy, errorMessage, upload } = useUpload((url) => {
  if (!pictures.value.includes(url)) pictures.value = [...pictures.value, url];
});

function moveEarlier(picture: string, index: number): void {
  pictures.value = pictures.value.toSpliced(index, 1).toSpliced(index - 1, 0, picture);
}

const nameOf = (index: number): string => t('forms.picture', { position: index + 1 });
</script>

<template>
  <fieldset class="stack tight">
    <legend>{{ label }}</legend>
    <ol v-if="pictures.length > 0" class="row">
      <li v-for="(picture, index) in pictures" :key="picture">
        <GoodsPicture :src="picture" :alt="nameOf(index)" />
        <div class="row space-between">
          <ElButton
            text
            size="small"
            :icon="Back"
            :disabled="index === 0"
            :aria-label="`${t('forms.moveEarlier')}: ${nameOf(index)}`"
            @click="moveEarlier(picture, index)"
          />
          <ElButton
            text
            size="small"
            :icon="Close"
            :aria-label="`${t('forms.remove')}: ${nameOf(index)}`"
            @click="pictures = pictures.toSpliced(index, 1)"
          />
        </div>
      </li>
    </ol>
    <div class="row">
      <FileButton :label="t('forms.upload')" :accept="PICTURE_TYPES" multiple :busy @select="upload" />
      <span v-if="hint" class="note">{{ hint }}</span>
    </div>
    <ErrorAlert :message="errorMessage" />
  </fieldset>
</template>

<style scoped>
li {
  width: 92px;
  padding: 2px;
  border: var(--hairline);
  border-radius: 6px;
}
</style>
