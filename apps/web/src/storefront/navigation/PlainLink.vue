<script setup lang="ts">
/**
 * A router link that never sets `aria-current`. RouterLink ignores the query string, so it would announce every link
 * to /search as the current page.
 */
import { toRef } from 'vue';
import { useLink, type RouteLocationRaw } from 'vue-router';

const { to } = defineProps<{ to: RouteLocationRaw }>();
const link = useLink({ to: toRef(() => to) });
</script>

<template>
  <a :href="link.href.value" @click="link.navigate"><slot /></a>
</template>
