<script setup lang="ts">
import { ElButton } from 'element-plus';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import ProblemAlert from '../feedback/ProblemAlert.vue';
import FileButton from '../forms/FileButton.vue';
import { PICTURE_TYPES, useUpload } from './use-upload';

const { offered = [] } = defineProps<{
  label: string;
  /** Pictures that can be picked without an upload. */
  offered?: readonly string[];
}>();
/** Empty for none. */
const url = defineModel<string>({ required: true });
const { t } = useI18n();
const { busy, problem, upload } = useUpload((stored) => (url.value = stored));
</script>

<template>
  <fieldset class="stack tight">
    <legend>{{ label }}</legend>
    <div class="row">
      <GoodsPicture class="chosen" :src="url" :alt="url && label" />
      <FileButton :label="t('forms.upload')" :accept="PICTURE_TYPES" :busy @chosen="upload" />
      <ElButton v-if="url" text @click="url = ''">{{ t('forms.remove') }}</ElButton>
    </div>
    <div v-if="offered.length > 0" class="row">
      <span class="note">{{ t('forms.orPick') }}</span>
      <button
        v-for="(each, place) in offered"
        :key="each"
        type="button"
        class="offer"
        :aria-label="t('forms.picture', { place: place + 1 })"
        :aria-pressed="each === url"
        @click="url = each"
      >
        <GoodsPicture :src="each" />
      </button>
    </div>
    <ProblemAlert :problem />
  </fieldset>
</template>

<style scoped>
.goods-picture.chosen {
  width: 64px;
  border-radius: 6px;
}

.offer {
  width: 44px;
  padding: 1px;
  border: 2px solid transparent;
  border-radius: 6px;
  background: none;
  cursor: pointer;
}

.offer[aria-pressed='true'] {
  border-color: var(--el-color-primary);
}
</style>
