<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { usePageTitle } from '../navigation/use-page-title';
import EmptyState from './EmptyState.vue';

const { t } = useI18n();
usePageTitle(() => t('notFound.title'));
</script>

<template>
  <EmptyState icon="box" heading="h1" :title="t('notFound.title')" :hint="t('notFound.hint')">
    <RouterLink class="button primary" to="/">{{ t('layout.goHome') }}</RouterLink>
    <RouterLink class="button" :to="{ name: 'list' }">{{ t('list.browseAll') }}</RouterLink>
  </EmptyState>
</template>
