<script setup lang="ts">
import { useI18n } from 'vue-i18n';

defineProps<{ count: number }>();
const expanded = defineModel<boolean>({ required: true });
const { t, n } = useI18n();
</script>

<template>
  <button type="button" :aria-expanded="expanded" @click="expanded = !expanded">
    {{ expanded ? t('filters.collapse') : t('filters.expand', { count: n(count) }) }}
  </button>
</template>

<style scoped>
button {
  height: 30px;
  color: var(--brand);
  font-size: 13px;
}
</style>
