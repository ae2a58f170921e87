<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { usePageTitle } from '../frame/use-page-title';
import FeedColumn from './FeedColumn.vue';

const { view } = defineProps<{ view: 'feed' | 'latest' | 'following' }>();
const { t } = useI18n();
usePageTitle(() => t(`feed.${view}`));
</script>

<template>
  <FeedColumn>
    <h1 class="unseen">{{ t(`feed.${view}`) }}</h1>
    <slot />
  </FeedColumn>
</template>
