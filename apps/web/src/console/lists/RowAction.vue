<script setup lang="ts">
/** An icon button for a list row. `target` names the row in the button's accessible label. */
import { ElButton } from 'element-plus';
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string; target: string }>();
</script>

<template>
  <ElButton text size="small" :aria-label="`${label}: ${target}`">
    <component :is="icon" aria-hidden="true" />
    <span class="label">{{ label }}</span>
  </ElButton>
</template>

<style scoped>
.el-button {
  height: 32px;
  padding: 0 8px;
  font-size: 13px;
}

svg {
  width: 16px;
}

.label {
  margin-left: 4px;
}

@media (width < 720px) {
  .label {
    display: none;
  }
}
</style>
