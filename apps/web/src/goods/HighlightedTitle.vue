<script setup lang="ts">
import { unescape } from 'es-toolkit';
import { computed } from 'vue';

const { titleHtml } = defineProps<{ titleHtml: string }>();

// Rebuilt as text nodes, so that no markup from a title can ever reach the page. Every second piece is a match.
const pieces = computed((): string[] => titleHtml.split(/<\/?em>/).map(unescape));
</script>

<template>
  <template v-for="(piece, place) in pieces" :key="place">
    <mark v-if="place % 2 === 1">{{ piece }}</mark>
    <template v-else>{{ piece }}</template>
  </template>
</template>

<style scoped>
mark {
  color: #c8321f;
  background: none;
  font-weight: 600;
}
</style>
