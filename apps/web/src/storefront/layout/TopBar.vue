<script setup lang="ts">
/** The bar above the header, with links to sales, the feed and the shopper's account. */
import { useI18n } from 'vue-i18n';
import { shopper, shopperName, signOut } from '../account/session';
import { canRegister, useAccountLink } from '../account/use-account-link';
import { gmallCartPage } from '../cart/gmall-cart';
import { focusContent } from '../navigation/scroll-and-focus';
import SvgIcon from '../theme/SvgIcon.vue';

const { t } = useI18n();
const accountLink = useAccountLink();
const cartPage = gmallCartPage();

function onSignOut(): void {
  void signOut();
  // The button is about to be removed, and focus would be lost with it.
  focusContent();
}
</script>

<template>
  <div class="bar">
    <div class="container">
      <nav :aria-label="t('layout.sections')">
        <RouterLink class="link" to="/sales"><SvgIcon name="bolt" />{{ t('sales.title') }}</RouterLink>
        <RouterLink class="link" :to="shopper ? '/feed' : '/feed/latest'">
          <SvgIcon name="chat" />{{ t('feed.title') }}
        </RouterLink>
      </nav>
      <a v-if="cartPage" class="link" :href="cartPage">{{ t('cart.title') }}</a>
      <template v-if="shopper">
        <RouterLink
          v-if="shopper.id"
          class="link name"
          :to="{ name: 'author', params: { authorId: shopper.id } }"
        >
          <SvgIcon name="person" /><span class="truncate">{{ shopperName ?? t('account.me') }}</span>
        </RouterLink>
        <button type="button" class="link" @click="onSignOut">{{ t('account.signOut') }}</button>
      </template>
      <template v-else>
        <RouterLink class="link" :to="accountLink('signIn')">{{ t('account.signIn') }}</RouterLink>
        <RouterLink v-if="canRegister" class="link" :to="accountLink('register')">{{
          t('account.register')
        }}</RouterLink>
      </template>
    </div>
  </div>
</template>

<style scoped>
.bar {
  background: var(--surface-muted);
  color: var(--text-secondary);
  font-size: 13px;
}

.container,
nav {
  display: flex;
  gap: 18px;
}

nav {
  margin-right: auto;
  font-weight: 600;
}

nav .icon {
  color: var(--brand);
}

.link {
  display: flex;
  gap: 5px;
  align-items: center;
  height: var(--bar-height);
  outline-offset: -2px;
  white-space: nowrap;
}

.name {
  min-width: 0;
}
</style>
