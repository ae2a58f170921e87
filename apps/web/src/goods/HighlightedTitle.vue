<script setup lang="ts">
/** A search hit's title, with the matches that the server wrapped in `<em>` highlighted. */
import { unescape } from 'es-toolkit';
import { computed } from 'vue';

const { titleHtml } = defineProps<{ titleHtml: string }>();

// The title is rendered as text nodes, so that its markup can never reach the page. Every odd segment is a match.
const segments = computed((): string[] => titleHtml.split(/<\/?em>/).map(unescape));
</script>

<template>
  <template v-for="(segment, index) in segments" :key="index">
    <mark v-if="index % 2 === 1">{{ segment }}</mark>
    <template v-else>{{ segment }}</template>
  </template>
</template>

<style scoped>
mark {
  color: #c8321f;
  background: none;
  font-weight: 600;
}
</style>
