<script setup lang="ts">
import { WEBHOOK_EVENT_TYPES, type Webhook, type WebhookSecret } from '@huojia/contracts';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { staffRequest } from '../session/session';

const { webhook } = defineProps<{ webhook?: Webhook }>();
const emit = defineEmits<{ created: [secret: string] }>();
const { t } = useI18n();
const draft = reactive({
  url: webhook?.url ?? '',
  events: [...(webhook?.events ?? WEBHOOK_EVENT_TYPES)],
  isEnabled: webhook?.isEnabled,
});

async function save(): Promise<void> {
  if (webhook) await staffRequest(`product/webhooks/${webhook.id}`, { method: 'PUT', body: draft });
  else emit('created', (await staffRequest<WebhookSecret>('product/webhooks', { body: draft })).secret);
}
</script>

<template>
  <FormDialog :title="t(webhook ? 'webhooks.edit' : 'webhooks.create')" :submit="save">
    <TextField
      v-model="draft.url"
      type="url"
      :label="t('webhooks.url')"
      :hint="t('webhooks.urlHelp')"
      required
    />
    <fieldset>
      <legend>{{ t('webhooks.events') }}</legend>
      <label v-for="type in WEBHOOK_EVENT_TYPES" :key="type" class="option">
        <input v-model="draft.events" type="checkbox" :value="type" :required="draft.events.length === 0" />
        <span
          >{{ t(`webhooks.eventNames.${type}`) }} <code class="note">{{ type }}</code></span
        >
      </label>
    </fieldset>
    <label v-if="webhook" class="option">
      <input v-model="draft.isEnabled" type="checkbox" />
      <span
        >{{ t('webhooks.enabled') }} <span class="note">{{ t('webhooks.enabledHelp') }}</span></span
      >
    </label>
  </FormDialog>
</template>
