<script setup lang="ts">
import { useI18n } from 'vue-i18n';

defineProps<{
  /** The length of the whole list, if it is known. */
  count?: number;
}>();
const expanded = defineModel<boolean>({ required: true });
const { t, n } = useI18n();
</script>

<template>
  <button type="button" :aria-expanded="expanded" @click="expanded = !expanded">
    <template v-if="expanded">{{ t('filters.collapse') }}</template>
    <template v-else>{{
      count === undefined ? t('filters.expandAll') : t('filters.expand', { count: n(count) })
    }}</template>
  </button>
</template>

<style scoped>
button {
  height: 30px;
  color: var(--brand);
  font-size: 13px;
}
</style>
