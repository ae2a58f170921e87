<script setup lang="ts">
import { WEBHOOK_EVENT_TYPES, type Webhook, type WebhookSecret } from '@huojia/contracts';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import { useStaleCheck, type FieldSummaries } from '../forms/use-stale-check';
import { fetchRecord } from '../session/records';
import { staffRequest } from '../session/session';

const { webhook } = defineProps<{ webhook?: Webhook }>();
const emit = defineEmits<{ created: [secret: string] }>();
const { t } = useI18n();
const checkStale = useStaleCheck();

type Draft = Pick<Webhook, 'url' | 'events'> & { isEnabled?: boolean };

const toDraft = (saved?: Webhook): Draft => ({
  url: saved?.url ?? '',
  events: [...(saved?.events ?? WEBHOOK_EVENT_TYPES)],
  isEnabled: saved?.isEnabled,
});
const original = toDraft(webhook);
const draft = reactive(toDraft(webhook));

const summarise = ({ url, events, isEnabled }: Draft): FieldSummaries<Draft> => ({
  url: [t('webhooks.url'), url],
  events: [
    t('webhooks.events'),
    events.map((type) => t(`webhooks.eventNames.${type}`)).join(t('layout.comma')),
  ],
  isEnabled: [t('webhooks.enabled'), t(isEnabled ? 'forms.yes' : 'forms.no')],
});

async function update({ id }: Webhook): Promise<void> {
  const stored = await fetchRecord<Webhook>('product/webhooks', id);
  await checkStale({ original, edited: draft, current: stored && toDraft(stored) }, summarise);
  await staffRequest(`product/webhooks/${id}`, { method: 'PUT', body: changedFields(original, draft) });
}

async function save(headers: IdempotencyHeaders): Promise<void> {
  if (webhook) await update(webhook);
  else
    emit('created', (await staffRequest<WebhookSecret>('product/webhooks', { body: draft, headers })).secret);
}
</script>

<template>
  <FormDialog :title="t(webhook ? 'webhooks.edit' : 'webhooks.create')" :submit="save" :draft>
    <TextField
      v-model="draft.url"
      field="url"
      type="url"
      :label="t('webhooks.url')"
      :hint="t('webhooks.urlHelp')"
      required
    />
    <FieldGroup :label="t('webhooks.events')" field="events">
      <label v-for="type in WEBHOOK_EVENT_TYPES" :key="type" class="option">
        <input v-model="draft.events" type="checkbox" :value="type" :required="draft.events.length === 0" />
        <span
          >{{ t(`webhooks.eventNames.${type}`) }} <code class="note">{{ type }}</code></span
        >
      </label>
    </FieldGroup>
    <label v-if="webhook" class="option">
      <input v-model="draft.isEnabled" type="checkbox" />
      <span
        >{{ t('webhooks.enabled') }} <span class="note">{{ t('webhooks.enabledHelp') }}</span></span
      >
    </label>
  </FormDialog>
</template>
