<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { shopper, shopperName, signOut } from '../account/session';
import { useAccountLink } from '../account/use-account-link';
import LineIcon from '../look/LineIcon.vue';
import { focusContent } from '../navigation/arrival';

const { t } = useI18n();
const accountLink = useAccountLink();

function leave(): void {
  void signOut();
  // The button is about to go, and would take the focus with it.
  focusContent();
}
</script>

<template>
  <div class="bar">
    <div class="column">
      <nav :aria-label="t('frame.sections')">
        <RouterLink class="link" to="/sales"><LineIcon name="bolt" />{{ t('sales.title') }}</RouterLink>
        <RouterLink class="link" :to="shopper ? '/feed' : '/feed/latest'">
          <LineIcon name="chat" />{{ t('feed.title') }}
        </RouterLink>
      </nav>
      <template v-if="shopper">
        <RouterLink class="link name" :to="{ name: 'author', params: { authorId: shopper.id } }">
          <LineIcon name="person" /><span class="one-line">{{ shopperName ?? t('account.me') }}</span>
        </RouterLink>
        <button type="button" class="link" @click="leave">{{ t('account.signOut') }}</button>
      </template>
      <template v-else>
        <RouterLink class="link" :to="accountLink('signIn')">{{ t('account.signIn') }}</RouterLink>
        <RouterLink class="link" :to="accountLink('register')">{{ t('account.register') }}</RouterLink>
      </template>
    </div>
  </div>
</template>

<style scoped>
.bar {
  background: var(--sunken);
  color: var(--ink-soft);
  font-size: 13px;
}

.column,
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
