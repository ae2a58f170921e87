<script setup lang="ts">
/** A picture that is either uploaded or given by its address. */
import { useI18n } from 'vue-i18n';
import LinkField from '../forms/LinkField.vue';
import PictureField from './PictureField.vue';

defineProps<{ label: string }>();
const url = defineModel<string>({ required: true });
const { t } = useI18n();
</script>

<template>
  <div class="field-grid">
    <PictureField v-model="url" :label />
    <LinkField v-model="url" :label="t('forms.pictureAddress')" />
  </div>
</template>
