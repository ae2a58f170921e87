<script setup lang="ts">
import { RefreshRight } from '@element-plus/icons-vue';
import type { Delivery } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { formatTime } from '../../i18n/format-time';
import RowAction from '../lists/RowAction.vue';

const TAG_TYPES = { pending: 'warning', delivered: 'success', failed: 'danger' } as const;

const { delivery } = defineProps<{ delivery: Delivery }>();
defineEmits<{ replay: [] }>();
const { t, locale } = useI18n();

const body = computed(
  () => JSON.parse(delivery.payload) as { data: Partial<Record<'skuName' | 'skuCode' | 'orderId', string>> },
);
const subject = computed(
  (): string => body.value.data.skuName ?? body.value.data.skuCode ?? body.value.data.orderId ?? '',
);
const facts = computed((): string => {
  const { createTime, attempts, status, nextAttemptTime } = delivery;
  return [
    formatTime(createTime, locale.value, 'medium'),
    t('webhooks.attempts', { count: attempts }),
    status && `HTTP ${status}`,
    nextAttemptTime &&
      attempts > 0 &&
      t('webhooks.nextAttempt', { time: formatTime(nextAttemptTime, locale.value, 'medium') }),
  ]
    .filter(Boolean)
    .join(' · ');
});
</script>

<template>
  <li>
    <div class="entry-main">
      <p class="row">
        <ElTag :type="TAG_TYPES[delivery.state]" disable-transitions>{{
          t(`webhooks.states.${delivery.state}`)
        }}</ElTag>
        <strong>{{ t(`webhooks.eventNames.${delivery.type}`) }}</strong>
        <span>{{ subject }}</span>
      </p>
      <p class="note">{{ facts }}</p>
      <p v-if="delivery.error" class="note">{{ delivery.error }}</p>
      <details>
        <summary class="note">{{ t('webhooks.body') }} · {{ delivery.messageId }}</summary>
        <pre>{{ JSON.stringify(body, null, 2) }}</pre>
      </details>
    </div>
    <RowAction
      :icon="RefreshRight"
      :label="t('webhooks.replay')"
      :target="delivery.messageId"
      @click="$emit('replay')"
    />
  </li>
</template>

<style scoped>
.entry-main {
  overflow-wrap: anywhere;
}

summary {
  cursor: pointer;
}

pre {
  margin: 4px 0 0;
  font-size: 12px;
  white-space: pre-wrap;
}
</style>
