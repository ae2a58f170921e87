<script setup lang="ts">
/** A product picture, or a placeholder if the picture is missing or fails to load. */
import { ref } from 'vue';

const { src, alt = '', eager } = defineProps<{ src: string | null; alt?: string; eager?: boolean }>();
const brokenSrc = ref<string | null>(null);
</script>

<template>
  <img
    v-if="src && src !== brokenSrc"
    class="goods-picture"
    :src
    :alt
    :loading="eager ? 'eager' : 'lazy'"
    @error="brokenSrc = src"
  />
  <svg
    v-else
    class="goods-picture missing"
    viewBox="0 0 400 400"
    :role="alt ? 'img' : undefined"
    :aria-label="alt || undefined"
    :aria-hidden="alt ? undefined : true"
  >
    <path d="m120 260 55-75 40 50 25-30 40 55z" />
    <circle cx="245" cy="160" r="18" />
  </svg>
</template>

<style scoped>
.goods-picture {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  object-fit: contain;
  background: #f4f4f5;
}

.missing {
  fill: #c9cdd4;
}
</style>
