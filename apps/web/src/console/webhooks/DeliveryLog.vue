<script setup lang="ts">
/** One webhook's deliveries, newest first, with the means to send them again. */
import { DELIVERY_STATES, type Delivery, type Webhook } from '@huojia/contracts';
import { ElButton } from 'element-plus';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { LONG_TIMEOUT_MS } from '../../api/client';
import { useAsyncData } from '../../api/use-async-data';
import { useMutation } from '../../api/use-mutation';
import { usePolling } from '../../api/use-polling';
import AsyncContent from '../feedback/AsyncContent.vue';
import { useSave } from '../feedback/use-save';
import ShortSelect from '../forms/ShortSelect.vue';
import type { SelectOption } from '../forms/select-option';
import { useQueryParams } from '../navigation/use-query-params';
import CursorPagination from '../pagination/CursorPagination.vue';
import { staffRequest } from '../session/session';
import DeliveryRow from './DeliveryRow.vue';

const PAGE_SIZE = 50;
const POLL_MS = 2000;

const { webhook } = defineProps<{ webhook: Webhook }>();
const { t, n } = useI18n();
const queryParams = useQueryParams();
const save = useSave();
const { run } = useMutation();
const path = `product/webhooks/${webhook.id}`;

const log = useAsyncData(
  // Fetch one extra row to learn whether there is an older page.
  () =>
    new URLSearchParams({
      state: queryParams.get('state'),
      before: queryParams.get('before'),
      limit: String(PAGE_SIZE + 1),
    }).toString(),
  (query, signal) => staffRequest<Delivery[]>(`${path}/deliveries?${query}`, { signal }),
);
usePolling(log, () => POLL_MS);

const stateOptions = computed((): SelectOption<string>[] =>
  ['', ...DELIVERY_STATES].map((id) => ({ id, name: t(`webhooks.states.${id || 'all'}`) })),
);

async function send(action: string): Promise<void> {
  await save(
    () =>
      staffRequest<{ replayed: number } | null>(`${path}/${action}`, {
        body: {},
        timeoutMs: LONG_TIMEOUT_MS,
      }),
    (outcome) => (outcome ? t('webhooks.replayed', { count: n(outcome.replayed) }) : t('webhooks.queued')),
  );
  log.reload();
}
</script>

<template>
  <section class="card stack" :aria-label="t('webhooks.log')">
    <h2>{{ t('webhooks.logOf', { url: webhook.url }) }}</h2>
    <div class="row space-between">
      <ShortSelect
        :model-value="queryParams.get('state')"
        :label="t('webhooks.state')"
        :options="stateOptions"
        compact
        @update:model-value="queryParams.update({ state: $event, before: '' })"
      />
      <div class="row">
        <ElButton @click="run(() => send('test'))">{{ t('webhooks.test') }}</ElButton>
        <ElButton @click="run(() => send('replay'))">{{ t('webhooks.replayAll') }}</ElButton>
      </div>
    </div>
    <AsyncContent v-slot="{ data }" :source="log">
      <ul v-if="data.length > 0" class="entries">
        <DeliveryRow
          v-for="delivery in data.slice(0, PAGE_SIZE)"
          :key="delivery.id"
          :delivery
          @replay="run(() => send(`deliveries/${delivery.id}/replay`))"
        />
      </ul>
      <p v-else class="empty-state">{{ t('webhooks.noDeliveries') }}</p>
      <CursorPagination :next-cursor="data.length > PAGE_SIZE ? data[PAGE_SIZE - 1]?.id : undefined" />
    </AsyncContent>
  </section>
</template>

<style scoped>
h2 {
  overflow-wrap: anywhere;
}
</style>
