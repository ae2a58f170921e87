<script setup lang="ts">
import { ElButton } from 'element-plus';
import { useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, RouterView, useRoute } from 'vue-router';
import logo from '../../brand/logo.svg';
import { pages } from '../pages';
import { session, signOut } from '../session/session';
import LanguageSwitch from './LanguageSwitch.vue';

const { t } = useI18n();
const route = useRoute();
const heading = useTemplateRef<HTMLElement>('heading');

const focusHeading = (): void => heading.value?.focus({ preventScroll: true });

// No page loads, so nothing else would tell a screen reader that this is a new one.
watch(() => route.name, focusHeading, { flush: 'post' });
</script>

<template>
  <div class="shell">
    <header>
      <a class="skip" href="#content" @click.prevent="focusHeading">{{ t('shell.skip') }}</a>
      <RouterLink class="brand" to="/"
        ><img :src="logo" alt="" width="28" height="28" />{{ t('shell.name') }}</RouterLink
      >
      <a class="storefront" href="/">{{ t('shell.storefront') }}</a>
      <LanguageSwitch />
      <span class="username">{{ session?.username }}</span>
      <ElButton text @click="signOut">{{ t('shell.signOut') }}</ElButton>
    </header>
    <nav :aria-label="t('shell.pages')">
      <RouterLink v-for="{ name, icon } in pages" :key="name" :to="{ name }">
        <component :is="icon" aria-hidden="true" />
        {{ t(`${name}.title`) }}
      </RouterLink>
    </nav>
    <main id="content" class="stack">
      <div>
        <h1 ref="heading" tabindex="-1">{{ t(`${String(route.name)}.title`) }}</h1>
        <p class="note">{{ t(`${String(route.name)}.purpose`) }}</p>
      </div>
      <RouterView />
    </main>
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: auto 1fr / 184px minmax(0, 1fr);
  min-height: 100dvh;
}

header {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  height: 56px;
  padding: 0 8px 0 20px;
  border-bottom: var(--hairline);
  background: #fff;
  white-space: nowrap;
}

.skip {
  position: absolute;
  padding: 8px 40px;
  background: #fff;
}

.skip:not(:focus) {
  translate: 0 -100px;
}

.brand {
  display: flex;
  align-items: center;
  gap: 10px;
  margin-right: auto;
  font-size: 16px;
  font-weight: 700;
}

.storefront,
.username {
  padding: 0 15px;
}

.username {
  border-left: var(--hairline);
  color: var(--el-text-color-secondary);
}

nav {
  padding: 14px 10px;
  border-right: var(--hairline);
  background: #fff;
}

nav a {
  display: flex;
  align-items: center;
  gap: 10px;
  margin-bottom: 2px;
  padding: 10px 12px;
  border-radius: 8px;
  white-space: nowrap;
}

nav a[aria-current] {
  background: var(--el-color-primary-light-9);
  color: var(--el-color-primary);
  font-weight: 600;
}

nav svg {
  width: 18px;
}

main {
  max-width: 1440px;
  padding: 24px 28px 48px;
}

h1 {
  outline: none;
}

@media (width < 900px) {
  .shell {
    grid-template: auto auto 1fr / minmax(0, 1fr);
  }

  header {
    padding: 0 0 0 14px;
  }

  .storefront,
  .username {
    display: none;
  }

  nav {
    display: flex;
    padding: 6px;
    overflow-x: auto;
    border-right: 0;
    border-bottom: var(--hairline);
  }

  nav a {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    margin: 0;
    padding: 6px 10px;
    font-size: 12px;
  }

  main {
    padding: 16px 12px 32px;
  }
}
</style>
