<script setup lang="ts">
/** Says why a collection's page has no goods to show. */
import { useI18n } from 'vue-i18n';
import EmptyState from '../feedback/EmptyState.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import { usePageTitle } from '../navigation/use-page-title';

const { isNotRunning } = defineProps<{ isNotRunning: boolean; retrying: boolean }>();
const emit = defineEmits<{ retry: [] }>();
const { t } = useI18n();
usePageTitle(() => t(isNotRunning ? 'collection.gone' : 'unavailable.title'));
</script>

<template>
  <EmptyState
    v-if="isNotRunning"
    icon="box"
    heading="h1"
    :title="t('collection.gone')"
    :hint="t('collection.goneHint')"
  >
    <RouterLink class="button primary" to="/">{{ t('layout.goHome') }}</RouterLink>
    <RouterLink class="button" :to="{ name: 'list' }">{{ t('list.browseAll') }}</RouterLink>
  </EmptyState>
  <ServiceUnavailable v-else heading="h1" :retrying @retry="emit('retry')" />
</template>
