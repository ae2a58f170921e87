<script setup lang="ts">
/** The column and tabs that all feed pages share. */
import { useI18n } from 'vue-i18n';

const TABS = ['feed', 'latest', 'following'] as const;
const { t } = useI18n();
</script>

<template>
  <div class="feed stack">
    <nav class="surface" :aria-label="t('feed.views')">
      <RouterLink v-for="name in TABS" :key="name" class="link" :to="{ name }">{{
        t(`feed.${name}`)
      }}</RouterLink>
    </nav>
    <slot />
  </div>
</template>

<style scoped>
.feed {
  max-width: 680px;
  margin-inline: auto;
}

nav {
  display: flex;
  gap: 4px;
  padding: 6px;
}

a {
  flex: 1;
  border-radius: var(--radius-small);
  color: var(--text-secondary);
  line-height: 36px;
  text-align: center;
}

a[aria-current] {
  background: var(--brand-tint);
  color: var(--brand);
  font-weight: 600;
}
</style>
