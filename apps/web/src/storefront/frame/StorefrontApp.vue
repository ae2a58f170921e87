<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import SessionNotice from '../account/SessionNotice.vue';
import { focusContent } from '../navigation/arrival';
import { pageFailedToLoad } from '../navigation/missing-scripts';
import ShopLink from '../navigation/ShopLink.vue';
import ServiceDown from '../notices/ServiceDown.vue';
import SiteHeader from './SiteHeader.vue';

const { t } = useI18n();
const reload = (): void => location.reload();
</script>

<template>
  <a class="skip button primary" href="#content" @click.prevent="focusContent">{{ t('frame.skip') }}</a>
  <SiteHeader />
  <main id="content" class="column" tabindex="-1">
    <SessionNotice />
    <ServiceDown v-if="pageFailedToLoad" heading="h1" @retry="reload" />
    <RouterView v-else />
  </main>
  <footer>
    <div class="column">
      <p>
        <strong>{{ t('frame.name') }}</strong> {{ t('home.headline') }}
      </p>
      <RouterLink class="link" to="/">{{ t('frame.home') }}</RouterLink>
      <ShopLink class="link" to="/search">{{ t('list.everything') }}</ShopLink>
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
  /* Keeps the footer out of sight until the content has come, so that it is not seen to jump. */
  min-height: calc(100vh - var(--header-height));
  padding-block: var(--gap) 56px;
}

footer {
  /* Or the browser would keep it in view while the endless feed grows above it. */
  overflow-anchor: none;
  border-top: 1px solid var(--line);
  background: var(--surface);
  color: var(--ink-faint);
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
  color: var(--ink);
}
</style>
