<script setup lang="ts">
import { useLink, type RouteLocationRaw } from 'vue-router';
import { toRef } from 'vue';

const { to } = defineProps<{ to: RouteLocationRaw }>();
// RouterLink ignores the query, and so would announce every link to a list as the current page.
const link = useLink({ to: toRef(() => to) });
</script>

<template>
  <a :href="link.href.value" @click="link.navigate"><slot /></a>
</template>
