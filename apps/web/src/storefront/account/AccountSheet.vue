<script setup lang="ts">
import { watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRoute, useRouter } from 'vue-router';
import { usePageTitle } from '../frame/use-page-title';
import { returnPath } from './return-path';
import { shopper } from './session';
import { useAccountLink } from './use-account-link';

const { page } = defineProps<{ page: 'signIn' | 'register'; busy: boolean }>();
const emit = defineEmits<{ send: [] }>();
const { t } = useI18n();
const route = useRoute();
const router = useRouter();
const accountLink = useAccountLink();
const other = page === 'signIn' ? 'register' : 'signIn';

usePageTitle(() => t(`account.${page}`));
// Replaced, so that Back does not come to the form again.
watch(
  shopper,
  (current) => {
    if (current) void router.replace(returnPath(route.query.next));
  },
  { immediate: true },
);
</script>

<template>
  <form class="sheet stack" @submit.prevent="emit('send')">
    <h1>{{ t(`account.${page}`) }}</h1>
    <slot />
    <button class="button primary wide" :aria-disabled="busy">{{ t(`account.${page}`) }}</button>
    <p class="other">
      {{ t(page === 'signIn' ? 'account.noAccount' : 'account.hasAccount') }}
      <RouterLink :to="accountLink(other)" replace>{{ t(`account.${other}`) }}</RouterLink>
    </p>
  </form>
</template>

<style scoped>
form.stack {
  gap: 18px;
  max-width: 440px;
  margin: calc(2 * var(--gap)) auto 0;
  padding: 28px calc(2 * var(--gap));
}

h1 {
  font-size: 24px;
}

.other {
  color: var(--ink-faint);
  text-align: center;
}

a {
  color: var(--brand);
  text-decoration: underline;
  text-underline-offset: 3px;
}
</style>
