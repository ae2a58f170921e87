<script setup lang="ts">
import { ref, watch } from 'vue';
import LineIcon from '../../look/LineIcon.vue';

const { startOpen } = defineProps<{ title: string; startOpen: boolean }>();
const open = ref(startOpen);
// Only the shopper closes one, or it would shut under the hand that unticks its last value.
watch(
  () => startOpen,
  (now) => (open.value ||= now),
);
</script>

<template>
  <div class="section" role="group" :aria-label="title">
    <button type="button" class="link" :aria-expanded="open" @click="open = !open">
      <span class="one-line">{{ title }}</span>
      <LineIcon name="down" />
    </button>
    <div v-if="open" class="body"><slot /></div>
  </div>
</template>

<style scoped>
.section + .section {
  border-top: 1px solid var(--line);
}

button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 100%;
  height: 46px;
  outline-offset: -2px;
  font-weight: 600;
}

.icon {
  color: var(--ink-faint);
  font-size: 12px;
  transition: transform var(--quick);
}

[aria-expanded='true'] .icon {
  transform: scaleY(-1);
}

.body {
  margin-top: -4px;
  padding-bottom: 12px;
}
</style>
