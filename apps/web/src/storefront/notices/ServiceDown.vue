<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import StateNotice from './StateNotice.vue';

defineProps<{ retrying?: boolean; heading?: 'h1' | 'h2' }>();
const emit = defineEmits<{ retry: [] }>();
const { t } = useI18n();
</script>

<template>
  <StateNotice role="alert" icon="offline" :heading :title="t('down.title')" :advice="t('down.advice')">
    <button type="button" class="button primary" @click="emit('retry')">
      {{ t(retrying ? 'frame.loading' : 'down.retry') }}
    </button>
  </StateNotice>
</template>
