<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import TextField from '../forms/TextField.vue';

const MIN_LENGTH = 12;

defineProps<{ label: string; required: boolean }>();
const password = defineModel<string>({ required: true });
const { t } = useI18n();
</script>

<template>
  <TextField
    v-model="password"
    :label
    :hint="t('account.minLength', { count: MIN_LENGTH })"
    type="password"
    autocomplete="new-password"
    :minlength="MIN_LENGTH"
    :required
  />
</template>
