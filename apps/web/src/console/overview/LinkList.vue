<script setup lang="ts">
/** A card's entries, each a link with a figure beside it. */
import { RouterLink, type RouteLocationRaw } from 'vue-router';

defineProps<{ entries: { text: string; to: RouteLocationRaw; figure: string }[]; emptyText: string }>();
</script>

<template>
  <ul v-if="entries.length > 0" class="entries">
    <li v-for="({ text, to, figure }, index) in entries" :key="index">
      <RouterLink class="entry-main" :to :title="text">{{ text }}</RouterLink>
      <span class="note">{{ figure }}</span>
    </li>
  </ul>
  <p v-else class="empty-state">{{ emptyText }}</p>
</template>

<style scoped>
a {
  overflow: hidden;
  text-decoration: underline var(--el-border-color);
  text-overflow: ellipsis;
  text-underline-offset: 4px;
  white-space: nowrap;
}

span {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
