<script setup lang="ts">
/** Asks for confirmation, then forgets what was learned for a query, a category page or, with an empty scope, the shop. */
import type { LearningReset } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import { resetLearning } from './learning-api';

/** `name` is the query's or the category's. */
defineProps<{ scope: LearningReset; name?: string }>();
const { t } = useI18n();
</script>

<template>
  <FormDialog
    :title="name === undefined ? t('learning.reset.allTitle') : t('learning.reset.oneTitle', { name })"
    :submit-label="t('learning.reset.confirm')"
    :success-message="t('learning.reset.done')"
    :submit="() => resetLearning(scope)"
  >
    <p>{{ t('learning.reset.effect') }}</p>
    <p v-if="name === undefined">{{ t('learning.restartsComparison') }}</p>
  </FormDialog>
</template>
