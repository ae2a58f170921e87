<script setup lang="ts">
/** The storefront's root component: the header, the current page and the footer. */
import { useI18n } from 'vue-i18n';
import { useShopName } from '../settings/use-shop-name';
import SessionNotice from './account/SessionNotice.vue';
import ServiceUnavailable from './feedback/ServiceUnavailable.vue';
import SiteHeader from './layout/SiteHeader.vue';
import PlainLink from './navigation/PlainLink.vue';
import { pageFailedToLoad } from './navigation/chunk-load-errors';
import { focusContent } from './navigation/scroll-and-focus';

const { t } = useI18n();
const shopName = useShopName();
const reload = (): void => location.reload();
</script>

<template>
  <a class="skip button primary" href="#content" @click.prevent="focusContent">{{ t('layout.skip') }}</a>
  <SiteHeader />
  <main id="content" class="container" tabindex="-1">
    <SessionNotice />
    <ServiceUnavailable v-if="pageFailedToLoad" heading="h1" @retry="reload" />
    <RouterView v-else />
  </main>
  <footer>
    <div class="container">
      <p>
        <strong>{{ shopName }}</strong> {{ t('home.headline') }}
      </p>
      <RouterLink class="link" to="/">{{ t('layout.home') }}</RouterLink>
      <PlainLink class="link" :to="{ name: 'list' }">{{ t('list.everything') }}</PlainLink>
    </div>
  </footer>
</template>

<style scoped>
.skip {
  position: fixed;
  top: 8px;
  left: 8px;
  z-index: 30;
}

.skip:not(:focus) {
  transform: translateY(-200%);
}

main {
  /* This keeps the footer below the fold while the content loads, to avoid a visible layout shift. */
  min-height: calc(100vh - var(--header-height));
  padding-block: var(--gap) 56px;
}

footer {
  /* Otherwise scroll anchoring would keep the footer in view while the infinite feed grows above it. */
  overflow-anchor: none;
  border-top: 1px solid var(--border);
  background: var(--surface);
  color: var(--text-muted);
}

footer div {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 24px;
  padding-block: 28px;
}

footer p {
  flex: 1 1 28em;
}

strong {
  margin-right: 8px;
  color: var(--text);
}
</style>
