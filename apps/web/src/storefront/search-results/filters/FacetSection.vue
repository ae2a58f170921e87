<script setup lang="ts">
/** A collapsible section of the filter panel. */
import { ref, watch } from 'vue';
import SvgIcon from '../../theme/SvgIcon.vue';

const { defaultOpen } = defineProps<{ title: string; defaultOpen: boolean }>();
const open = ref(defaultOpen);
// A change to `defaultOpen` can open the section but never closes it. Otherwise the section would collapse when its
// last value is unchecked.
watch(
  () => defaultOpen,
  (shouldOpen) => {
    if (shouldOpen) open.value = true;
  },
);
</script>

<template>
  <div class="section" role="group" :aria-label="title">
    <button type="button" class="link" :aria-expanded="open" @click="open = !open">
      <span class="truncate">{{ title }}</span>
      <SvgIcon name="down" />
    </button>
    <div v-if="open" class="body"><slot /></div>
  </div>
</template>

<style scoped>
.section + .section {
  border-top: 1px solid var(--border);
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
  color: var(--text-muted);
  font-size: 12px;
  transition: transform var(--transition-fast);
}

[aria-expanded='true'] .icon {
  transform: scaleY(-1);
}

.body {
  margin-top: -4px;
  padding-bottom: 12px;
}
</style>
