<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, RouterView, useRoute } from 'vue-router';
import logo from '../../brand/logo.svg';
import { complain } from '../feedback/use-save';
import { canEdit, role } from '../session/role';
import { session, signOut } from '../session/session';
import ConsoleNav from './ConsoleNav.vue';
import LanguageSwitch from './LanguageSwitch.vue';

const translations = useI18n();
const { t } = translations;
const route = useRoute();
const heading = useTemplateRef<HTMLElement>('heading');

const purpose = computed((): string => {
  const readOnly = `${String(route.name)}.readOnlyPurpose`;
  return t(!canEdit.value && translations.te(readOnly) ? readOnly : `${String(route.name)}.purpose`);
});

async function leave(): Promise<void> {
  if (!(await signOut())) complain(t('shell.signedOutHereOnly'));
}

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
      <span class="username"
        >{{ session?.username
        }}<template v-if="role === 'viewer'"> · {{ t('shell.readOnly') }}</template></span
      >
      <ElButton text @click="leave">{{ t('shell.signOut') }}</ElButton>
    </header>
    <ConsoleNav />
    <main id="content" class="stack">
      <div>
        <h1 ref="heading" tabindex="-1">{{ t(`${String(route.name)}.title`) }}</h1>
        <p class="note">{{ purpose }}</p>
      </div>
      <RouterView />
    </main>
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: auto 1fr / 220px minmax(0, 1fr);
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

  main {
    padding: 16px 12px 32px;
  }
}
</style>
