<script setup lang="ts">
/** The feed layout for one of its tabs, with that tab's page title and heading. */
import { useI18n } from 'vue-i18n';
import { usePageTitle } from '../navigation/use-page-title';
import FeedLayout from './FeedLayout.vue';

const { view } = defineProps<{ view: 'feed' | 'latest' | 'following' }>();
const { t } = useI18n();
usePageTitle(() => t(`feed.${view}`));
</script>

<template>
  <FeedLayout>
    <h1 class="sr-only">{{ t(`feed.${view}`) }}</h1>
    <slot />
  </FeedLayout>
</template>
