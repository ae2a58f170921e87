<script setup lang="ts">
import type { OwnOrder } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import GoodsPicture from '../../goods/GoodsPicture.vue';
import { formatPrice } from '../../goods/format-price';
import { formatTime } from '../../i18n/format-time';

defineProps<{ order: OwnOrder }>();
const { t, locale } = useI18n();
</script>

<template>
  <RouterLink class="line" :to="`/sales/${order.saleId}`">
    <GoodsPicture :src="order.image" />
    <div>
      <h2>{{ order.skuName }}</h2>
      <p>
        <strong :class="order.state">{{ t(`order.states.${order.state}`) }}</strong>
        <template v-if="order.price !== undefined"> · {{ formatPrice(order.price) }}</template>
      </p>
      <p v-if="order.payBy">
        {{ t('order.hints.placed', { time: formatTime(order.payBy, locale, 'medium') }) }}
      </p>
      <p class="muted">
        {{ t('order.id', { id: order.orderId }) }}
        <template v-if="order.createTime"> · {{ formatTime(order.createTime, locale) }}</template>
      </p>
    </div>
  </RouterLink>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: 72px minmax(0, 1fr);
  gap: 14px;
  align-items: start;
  padding: 14px 16px;
  outline-offset: -2px;
}

.goods-picture {
  border-radius: var(--radius-small);
}

h2 {
  font-size: 15px;
  font-weight: 500;
}

.placed,
.paid {
  color: var(--success);
}
</style>
