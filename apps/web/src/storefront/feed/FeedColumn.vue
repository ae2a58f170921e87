<script setup lang="ts">
import { useI18n } from 'vue-i18n';

const VIEWS = ['feed', 'latest', 'following'] as const;
const { t } = useI18n();
</script>

<template>
  <div class="feed stack">
    <nav class="sheet" :aria-label="t('feed.views')">
      <RouterLink v-for="name in VIEWS" :key="name" class="link" :to="{ name }">{{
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
  color: var(--ink-soft);
  line-height: 36px;
  text-align: center;
}

a[aria-current] {
  background: var(--brand-wash);
  color: var(--brand);
  font-weight: 600;
}
</style>
