<script setup lang="ts">
import type { IconName } from '../look/icons';
import LineIcon from '../look/LineIcon.vue';

const { heading = 'h2' } = defineProps<{
  icon: IconName;
  title: string;
  advice: string;
  heading?: 'h1' | 'h2';
}>();
</script>

<template>
  <div class="notice sheet">
    <div class="emblem"><LineIcon :name="icon" /></div>
    <component :is="heading" class="title">{{ title }}</component>
    <p>{{ advice }}</p>
    <div class="actions"><slot /></div>
  </div>
</template>

<style scoped>
.notice {
  display: grid;
  place-content: center;
  justify-items: center;
  min-height: 440px;
  padding: 40px 24px;
  text-align: center;
  text-wrap: balance;
}

.emblem {
  display: grid;
  place-items: center;
  width: 96px;
  height: 96px;
  margin-bottom: 32px;
  border-radius: 50%;
  background: var(--brand-wash);
  box-shadow: 0 0 0 12px #fef8f6;
  color: var(--brand);
  font-size: 38px;
}

.icon {
  stroke-width: 1.4;
}

.title {
  font-size: 20px;
}

p {
  max-width: 32em;
  margin: 8px 0 24px;
  color: var(--ink-faint);
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
  justify-content: center;
}
</style>
