<script setup lang="ts">
/** The form shell that the sign-in and register pages share. It redirects once the shopper is signed in. */
import { watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRoute, useRouter } from 'vue-router';
import { usePageTitle } from '../navigation/use-page-title';
import { returnPath } from './return-path';
import { shopper } from './session';
import { canRegister, useAccountLink } from './use-account-link';

const { page } = defineProps<{ page: 'signIn' | 'register'; busy: boolean }>();
const emit = defineEmits<{ submit: [] }>();
const { t } = useI18n();
const route = useRoute();
const router = useRouter();
const accountLink = useAccountLink();
const otherPage = page === 'signIn' ? 'register' : 'signIn';

usePageTitle(() => t(`account.${page}`));
// Replace the history entry, so that Back does not return to the form.
watch(
  shopper,
  (current) => {
    if (current) void router.replace(returnPath(route.query.next));
  },
  { immediate: true },
);
</script>

<template>
  <form class="surface stack" @submit.prevent="emit('submit')">
    <h1>{{ t(`account.${page}`) }}</h1>
    <slot />
    <button class="button primary wide" :aria-disabled="busy">{{ t(`account.${page}`) }}</button>
    <p v-if="canRegister" class="other">
      {{ t(page === 'signIn' ? 'account.noAccount' : 'account.hasAccount') }}
      <RouterLink :to="accountLink(otherPage)" replace>{{ t(`account.${otherPage}`) }}</RouterLink>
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
  color: var(--text-muted);
  text-align: center;
}

a {
  color: var(--brand);
  text-decoration: underline;
  text-underline-offset: 3px;
}
</style>
