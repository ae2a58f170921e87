<script setup lang="ts">
/** The header, sidebar and page heading around every signed-in page. */
import { ElButton } from 'element-plus';
import { computed, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, RouterView, useRoute } from 'vue-router';
import logo from '../../assets/logo.svg';
import { useSignOut } from '../navigation/use-sign-out';
import { canEdit, role } from '../session/role';
import { session } from '../session/session';
import ConsoleNav from './ConsoleNav.vue';
import LocaleSwitch from './LocaleSwitch.vue';

const i18n = useI18n();
const { t } = i18n;
const route = useRoute();
const signOut = useSignOut();
const heading = useTemplateRef<HTMLElement>('heading');

const subtitle = computed((): string => {
  const readOnlyKey = `${String(route.name)}.readOnlyPurpose`;
  return t(!canEdit.value && i18n.te(readOnlyKey) ? readOnlyKey : `${String(route.name)}.purpose`);
});

const focusHeading = (): void => heading.value?.focus({ preventScroll: true });

// Client-side navigation loads no document, so moving focus is what tells a screen reader that the page changed.
watch(() => route.name, focusHeading, { flush: 'post' });
</script>

<template>
  <div class="layout">
    <header>
      <a class="skip" href="#content" @click.prevent="focusHeading">{{ t('layout.skip') }}</a>
      <RouterLink class="brand" to="/"
        ><img :src="logo" alt="" width="28" height="28" />{{ t('layout.name') }}</RouterLink
      >
      <a class="storefront" href="/">{{ t('layout.storefront') }}</a>
      <LocaleSwitch />
      <span class="username"
        >{{ session?.username
        }}<template v-if="role === 'viewer'"> · {{ t('layout.readOnly') }}</template></span
      >
      <ElButton text @click="signOut">{{ t('layout.signOut') }}</ElButton>
    </header>
    <ConsoleNav />
    <main id="content" class="stack">
      <div>
        <h1 ref="heading" tabindex="-1">{{ t(`${String(route.name)}.title`) }}</h1>
        <p class="note">{{ subtitle }}</p>
      </div>
      <RouterView />
    </main>
  </div>
</template>

<style scoped>
.layout {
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
  .layout {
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
