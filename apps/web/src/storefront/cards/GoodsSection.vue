<script setup lang="ts">
/** A titled section of goods, with an optional link in its heading. */
import { useId } from 'vue';

defineProps<{ title: string; note?: string }>();
const headingId = useId();
</script>

<template>
  <section :aria-labelledby="headingId">
    <div class="heading">
      <h2 :id="headingId">{{ title }}</h2>
      <p>{{ note }}</p>
      <slot name="more" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.heading {
  display: flex;
  gap: 12px;
  align-items: baseline;
  margin: calc(2 * var(--gap)) 0 var(--gap);
}

h2 {
  flex: none;
  font-size: 22px;
}

p {
  flex: 1;
  color: var(--text-muted);
  font-size: 13px;
}

@media (max-width: 859px) {
  h2 {
    font-size: 18px;
  }
}
</style>
