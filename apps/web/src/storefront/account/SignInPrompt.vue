<script setup lang="ts">
/** Shown to a signed-out visitor in place of a feed page that needs an account. */
import { useI18n } from 'vue-i18n';
import EmptyState from '../feedback/EmptyState.vue';
import { canRegister, useAccountLink } from './use-account-link';

const { t } = useI18n();
const accountLink = useAccountLink();
</script>

<template>
  <EmptyState icon="person" :title="t('feed.signIn')" :hint="t('feed.signInHint')">
    <RouterLink class="button primary" :to="accountLink('signIn')">{{ t('account.signIn') }}</RouterLink>
    <RouterLink v-if="canRegister" class="button" :to="accountLink('register')">{{
      t('account.register')
    }}</RouterLink>
  </EmptyState>
</template>
