<script setup lang="ts">
import { useI18n } from 'vue-i18n';

defineProps<{ label: string; checked: boolean; count?: number }>();
const emit = defineEmits<{ toggle: [] }>();
const { n } = useI18n();
</script>

<template>
  <label class="link" :class="{ checked }">
    <input type="checkbox" :checked @change="emit('toggle')" />
    <span class="truncate" :title="label">{{ label }}</span>
    <small v-if="count !== undefined">{{ n(count) }}</small>
  </label>
</template>

<style scoped>
label {
  display: flex;
  gap: 8px;
  align-items: center;
  height: 30px;
  color: var(--text-secondary);
  cursor: pointer;
}

.checked {
  color: var(--brand);
  font-weight: 500;
}

input {
  flex: none;
  width: 16px;
  height: 16px;
  margin: 0;
  accent-color: var(--brand);
  cursor: inherit;
}

small {
  flex: none;
  margin-left: auto;
  color: var(--text-muted);
  font-size: 12px;
  font-weight: 400;
}

@media (max-width: 859px) {
  label {
    height: 40px;
  }
}
</style>
