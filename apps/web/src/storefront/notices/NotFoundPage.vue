<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { usePageTitle } from '../frame/use-page-title';
import StateNotice from './StateNotice.vue';

const { t } = useI18n();
usePageTitle(() => t('notFound.title'));
</script>

<template>
  <StateNotice icon="box" heading="h1" :title="t('notFound.title')" :advice="t('notFound.advice')">
    <RouterLink class="button primary" to="/">{{ t('frame.goHome') }}</RouterLink>
    <RouterLink class="button" to="/search">{{ t('list.browseAll') }}</RouterLink>
  </StateNotice>
</template>
