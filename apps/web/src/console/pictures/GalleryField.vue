<script setup lang="ts">
import { Back, Close } from '@element-plus/icons-vue';
import type { PictureInput } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import ProblemAlert from '../feedback/ProblemAlert.vue';
import FileButton from '../forms/FileButton.vue';
import { PICTURE_TYPES, useUpload } from './use-upload';

defineProps<{ label: string }>();
const pictures = defineModel<PictureInput[]>({ required: true });
const { t } = useI18n();

const { busy, problem, upload } = useUpload((imgUrl) => {
  if (!pictures.value.some((picture) => picture.imgUrl === imgUrl))
    pictures.value = [...pictures.value, { imgUrl }];
});

function moveEarlier(picture: PictureInput, place: number): void {
  pictures.value = pictures.value.toSpliced(place, 1).toSpliced(place - 1, 0, picture);
}

const nameOf = (place: number): string => t('forms.picture', { place: place + 1 });
</script>

<template>
  <fieldset class="stack tight">
    <legend>{{ label }}</legend>
    <ol v-if="pictures.length > 0" class="row">
      <li v-for="(picture, place) in pictures" :key="picture.imgUrl">
        <GoodsPicture :src="picture.imgUrl" :alt="nameOf(place)" />
        <div class="row apart">
          <ElButton
            text
            size="small"
            :icon="Back"
            :disabled="place === 0"
            :aria-label="`${t('forms.moveEarlier')}: ${nameOf(place)}`"
            @click="moveEarlier(picture, place)"
          />
          <ElButton
            text
            size="small"
            :icon="Close"
            :aria-label="`${t('forms.remove')}: ${nameOf(place)}`"
            @click="pictures = pictures.toSpliced(place, 1)"
          />
        </div>
      </li>
    </ol>
    <FileButton :label="t('forms.upload')" :accept="PICTURE_TYPES" multiple :busy @chosen="upload" />
    <ProblemAlert :problem />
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
