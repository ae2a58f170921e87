<script setup lang="ts">
/** The signed-in shopper's flash sale orders. */
import { useI18n } from 'vue-i18n';
import { shopper } from '../account/session';
import { useAccountLink } from '../account/use-account-link';
import EmptyState from '../feedback/EmptyState.vue';
import { usePageTitle } from '../navigation/use-page-title';
import OrderList from './OrderList.vue';

const { t } = useI18n();
const accountLink = useAccountLink();
usePageTitle(() => t('order.all'));
</script>

<template>
  <div class="orders stack">
    <h1>{{ t('order.all') }}</h1>
    <OrderList v-if="shopper" :key="shopper.token" />
    <EmptyState v-else icon="person" :title="t('order.signIn')" :hint="t('order.signInHint')">
      <RouterLink class="button primary" :to="accountLink('signIn')">{{ t('account.signIn') }}</RouterLink>
    </EmptyState>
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
