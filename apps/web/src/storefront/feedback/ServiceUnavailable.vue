<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import EmptyState from './EmptyState.vue';

defineProps<{ retrying?: boolean; heading?: 'h1' | 'h2' }>();
const emit = defineEmits<{ retry: [] }>();
const { t } = useI18n();
</script>

<template>
  <EmptyState
    role="alert"
    icon="offline"
    :heading
    :title="t('unavailable.title')"
    :hint="t('unavailable.hint')"
  >
    <button type="button" class="button primary" @click="emit('retry')">
      {{ t(retrying ? 'layout.loading' : 'unavailable.retry') }}
    </button>
  </EmptyState>
</template>
