<script setup lang="ts">
import type { OrderState, StaffOrder } from '@huojia/contracts';
import { ElTag, type TagProps } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { formatTime } from '../../i18n/format-time';
import { canEdit } from '../session/role';

const TAG_TYPES: Record<OrderState, TagProps['type']> = {
  queued: 'info',
  placed: 'warning',
  paid: 'success',
  cancelled: 'info',
  failed: 'danger',
};

defineProps<{ order: StaffOrder }>();
const { t, locale } = useI18n();
</script>

<template>
  <li>
    <div class="entry-main">
      {{ order.orderId }}
      <p class="note">
        {{ t('sales.shopper', { id: order.shopperId }) }} ·
        {{ formatTime(order.createTime, locale, 'medium') }}
        <template v-if="order.payBy">
          · {{ t('sales.payBy', { time: formatTime(order.payBy, locale, 'medium') }) }}</template
        >
      </p>
      <p v-if="order.address" class="note">
        {{ t('sales.address', { address: order.address }) }}
        <template v-if="canEdit">
          ·
          <RouterLink :to="{ name: 'blocklist', query: { address: order.address } }">{{
            t('sales.blockAddress')
          }}</RouterLink>
        </template>
      </p>
    </div>
    <ElTag :type="TAG_TYPES[order.state]" disable-transitions>{{ t(`sales.states.${order.state}`) }}</ElTag>
  </li>
</template>

<style scoped>
.el-tag {
  flex: none;
}

.note a {
  text-decoration: underline;
}
</style>
