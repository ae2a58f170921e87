<script setup lang="ts">
import type { Author } from '@huojia/contracts';
import { isBrand } from '../../posts/is-brand';
import LineIcon from '../look/LineIcon.vue';

defineProps<{ author: Author }>();
</script>

<template>
  <span class="badge" :class="{ brand: isBrand(author) }" aria-hidden="true">
    <template v-if="author.authorName">{{ Array.from(author.authorName)[0] }}</template>
    <LineIcon v-else :name="isBrand(author) ? 'shop' : 'person'" />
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
  background: var(--sunken);
  color: var(--ink-soft);
  font-size: 1.15em;
  font-weight: 600;
  text-transform: uppercase;
}

.brand {
  border-radius: 25%;
  background: var(--brand-wash);
  color: var(--brand);
}
</style>
