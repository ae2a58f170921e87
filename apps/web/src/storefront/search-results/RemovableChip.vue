<script setup lang="ts">
/** A condition of the search, as a button that removes it. */
import { useI18n } from 'vue-i18n';
import SvgIcon from '../theme/SvgIcon.vue';

defineProps<{ text: string }>();
const { t } = useI18n();
</script>

<template>
  <button type="button" :aria-label="t('chips.remove', { text })">
    <span class="truncate">{{ text }}</span>
    <SvgIcon name="close" />
  </button>
</template>

<style scoped>
button {
  display: flex;
  gap: 6px;
  align-items: center;
  max-width: min(100%, 24em);
  height: 30px;
  padding: 0 10px 0 12px;
  border: 1px solid #efc4bc;
  border-radius: 99px;
  background: var(--brand-tint);
  color: var(--brand-dark);
}

button:hover {
  border-color: var(--brand);
}

.icon {
  font-size: 11px;
}
</style>
