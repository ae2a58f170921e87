<script setup lang="ts">
/** A placeholder for an empty, missing or failed view: an icon, a title, a hint and a slot for actions. */
import SvgIcon from '../theme/SvgIcon.vue';
import type { IconName } from '../theme/icons';

const { heading = 'h2' } = defineProps<{
  icon: IconName;
  title: string;
  hint: string;
  heading?: 'h1' | 'h2';
  /** Leaves room on the first screen for what follows. */
  compact?: boolean;
}>();
</script>

<template>
  <div class="notice surface" :class="{ compact }">
    <div class="icon-circle"><SvgIcon :name="icon" /></div>
    <component :is="heading" class="title">{{ title }}</component>
    <p>{{ hint }}</p>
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

.icon-circle {
  display: grid;
  place-items: center;
  width: 96px;
  height: 96px;
  margin-bottom: 32px;
  border-radius: 50%;
  background: var(--brand-tint);
  box-shadow: 0 0 0 12px #fef8f6;
  color: var(--brand);
  font-size: 38px;
}

.compact {
  min-height: 0;
  padding-block: 32px 24px;
}

.compact .icon-circle {
  width: 56px;
  height: 56px;
  margin-bottom: 20px;
  font-size: 26px;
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
  color: var(--text-muted);
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
  justify-content: center;
}
</style>
