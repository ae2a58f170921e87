<script setup lang="ts">
import type { Author } from '@huojia/contracts';
import { isBrand } from '../../posts/is-brand';
import SvgIcon from '../theme/SvgIcon.vue';

defineProps<{ author: Author }>();
</script>

<template>
  <span class="badge" :class="{ brand: isBrand(author) }" aria-hidden="true">
    <template v-if="author.authorName">{{ Array.from(author.authorName)[0] }}</template>
    <SvgIcon v-else :name="isBrand(author) ? 'shop' : 'person'" />
  </span>
</template>

<style scoped>
.badge {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.5em;
  height: 2.5em;
  border-radius: 50%;
  background: var(--surface-muted);
  color: var(--text-secondary);
  font-size: 1.15em;
  font-weight: 600;
  text-transform: uppercase;
}

.brand {
  border-radius: 25%;
  background: var(--brand-tint);
  color: var(--brand);
}
</style>
