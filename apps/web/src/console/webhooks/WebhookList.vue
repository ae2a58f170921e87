<script setup lang="ts">
/** Lists and edits webhooks. Below them is the log of the one that the URL names, or of the first. */
import { Key, Plus, Tickets } from '@element-plus/icons-vue';
import { MAX_DELIVERIES_COUNTED, type Webhook, type WebhookSecret } from '@huojia/contracts';
import { ElButton, ElTag } from 'element-plus';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import { usePolling } from '../../api/use-polling';
import DeleteDialog from '../dialogs/DeleteDialog.vue';
import FormDialog from '../dialogs/FormDialog.vue';
import SecretDialog from '../dialogs/SecretDialog.vue';
import { useDialog } from '../dialogs/use-dialog';
import AsyncContent from '../feedback/AsyncContent.vue';
import EditActions from '../lists/EditActions.vue';
import RowAction from '../lists/RowAction.vue';
import { useQueryParams } from '../navigation/use-query-params';
import { staffRequest } from '../session/session';
import DeliveryLog from './DeliveryLog.vue';
import WebhookDialog from './WebhookDialog.vue';

const POLL_MS = 3000;

const { t, n } = useI18n();
const queryParams = useQueryParams();
const webhooks = useAsyncData((signal) => staffRequest<Webhook[]>('product/webhooks', { signal }));
usePolling(webhooks, () => POLL_MS);
const { dialog, closeDialog } = useDialog<
  { kind: 'edit'; webhook?: Webhook } | { kind: 'delete' | 'secret'; webhook: Webhook }
>(webhooks.reload);
const secret = ref<string>();

const selected = computed((): Webhook | undefined => {
  const all = webhooks.data.value ?? [];
  return all.find(({ id }) => String(id) === queryParams.get('id')) ?? all[0];
});

const formatCount = (count: number): string => n(count) + (count >= MAX_DELIVERIES_COUNTED ? '+' : '');

async function replaceSecret({ id }: Webhook): Promise<void> {
  secret.value = (await staffRequest<WebhookSecret>(`product/webhooks/${id}/secret`, { body: {} })).secret;
}
</script>

<template>
  <section class="card stack" :aria-label="t('webhooks.list')">
    <div class="row space-between">
      <h2>{{ t('webhooks.list') }}</h2>
      <ElButton type="primary" :icon="Plus" @click="dialog = { kind: 'edit' }">{{
        t('webhooks.create')
      }}</ElButton>
    </div>
    <AsyncContent v-slot="{ data }" :source="webhooks">
      <ul v-if="data.length > 0" class="entries">
        <li v-for="webhook in data" :key="webhook.id">
          <div class="entry-main">
            <p class="row">
              <span class="url">{{ webhook.url }}</span>
              <ElTag v-if="!webhook.isEnabled" type="info" disable-transitions>{{
                t('webhooks.disabled')
              }}</ElTag>
              <ElTag v-else-if="webhook.isUnreachable" type="danger" disable-transitions>{{
                t('webhooks.unreachable')
              }}</ElTag>
            </p>
            <p class="note">
              {{ webhook.events.map((type) => t(`webhooks.eventNames.${type}`)).join(' · ') }}
            </p>
            <p class="note">
              {{
                t('webhooks.counts', {
                  pending: formatCount(webhook.pending),
                  failed: formatCount(webhook.failed),
                })
              }}
            </p>
          </div>
          <div class="actions">
            <RowAction
              :icon="Tickets"
              :label="t('webhooks.log')"
              :target="webhook.url"
              @click="queryParams.update({ id: webhook.id, before: '' })"
            />
            <RowAction
              :icon="Key"
              :label="t('webhooks.newSecret')"
              :target="webhook.url"
              @click="dialog = { kind: 'secret', webhook }"
            />
            <EditActions
              :target="webhook.url"
              @edit="dialog = { kind: 'edit', webhook }"
              @delete="dialog = { kind: 'delete', webhook }"
            />
          </div>
        </li>
      </ul>
      <p v-else class="empty-state">{{ t('webhooks.none') }}</p>
    </AsyncContent>
  </section>
  <DeliveryLog v-if="selected" :key="selected.id" :webhook="selected" />

  <WebhookDialog
    v-if="dialog?.kind === 'edit'"
    :webhook="dialog.webhook"
    @created="secret = $event"
    @close="closeDialog"
  />
  <DeleteDialog
    v-else-if="dialog?.kind === 'delete'"
    :name="dialog.webhook.url"
    :path="`product/webhooks/${dialog.webhook.id}`"
    :note="t('webhooks.deleteNote', { count: formatCount(dialog.webhook.pending) })"
    @close="closeDialog"
  />
  <FormDialog
    v-else-if="dialog?.kind === 'secret'"
    :title="t('webhooks.newSecret')"
    :submit-label="t('webhooks.newSecret')"
    :submit="replaceSecret.bind(null, dialog.webhook)"
    @close="closeDialog"
  >
    <p>{{ t('webhooks.newSecretNote') }}</p>
  </FormDialog>
  <SecretDialog v-else-if="secret" :secret @close="secret = undefined" />
</template>

<style scoped>
.url {
  overflow-wrap: anywhere;
}
</style>
