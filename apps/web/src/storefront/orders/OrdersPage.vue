<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { shopper } from '../account/session';
import { useAccountLink } from '../account/use-account-link';
import { usePageTitle } from '../frame/use-page-title';
import StateNotice from '../notices/StateNotice.vue';
import OrderList from './OrderList.vue';

const { t } = useI18n();
const accountLink = useAccountLink();
usePageTitle(() => t('order.all'));
</script>

<template>
  <div class="orders stack">
    <h1>{{ t('order.all') }}</h1>
    <OrderList v-if="shopper" :key="shopper.id" />
    <StateNotice v-else icon="person" :title="t('order.signIn')" :advice="t('order.signInAdvice')">
      <RouterLink class="button primary" :to="accountLink('signIn')">{{ t('account.signIn') }}</RouterLink>
    </StateNotice>
  </div>
</template>

<style scoped>
.orders {
  max-width: 720px;
  margin-inline: auto;
}

h1 {
  font-size: 22px;
}
</style>
