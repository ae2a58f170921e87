<script setup lang="ts">
/** A labelled input for a path in this shop or a web address. */
import { useI18n } from 'vue-i18n';
import TextField from './TextField.vue';

const LINK_PATTERN = String.raw`\s*(/(?!/)|https?://).*`;

defineProps<{ label: string }>();
const link = defineModel<string>({ required: true });
const { t } = useI18n();
</script>

<template>
  <TextField
    v-model="link"
    :label
    :hint="t('forms.linkHint')"
    :title="t('forms.linkHint')"
    :pattern="LINK_PATTERN"
    inputmode="url"
    maxlength="2000"
  />
</template>
