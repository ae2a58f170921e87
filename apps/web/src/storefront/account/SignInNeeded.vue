<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import StateNotice from '../notices/StateNotice.vue';
import { useAccountLink } from './use-account-link';

const { t } = useI18n();
const accountLink = useAccountLink();
</script>

<template>
  <StateNotice icon="person" :title="t('feed.signIn')" :advice="t('feed.signInAdvice')">
    <RouterLink class="button primary" :to="accountLink('signIn')">{{ t('account.signIn') }}</RouterLink>
    <RouterLink class="button" :to="accountLink('register')">{{ t('account.register') }}</RouterLink>
  </StateNotice>
</template>
