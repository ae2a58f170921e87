<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import EmptyState from '../feedback/EmptyState.vue';
import { usePageTitle } from '../navigation/use-page-title';

const { t } = useI18n();
usePageTitle(() => t('feed.noAuthor'));
</script>

<template>
  <EmptyState icon="person" heading="h1" :title="t('feed.noAuthor')" :hint="t('feed.noAuthorHint')">
    <RouterLink class="button primary" to="/feed/latest">{{ t('feed.discover') }}</RouterLink>
  </EmptyState>
</template>
