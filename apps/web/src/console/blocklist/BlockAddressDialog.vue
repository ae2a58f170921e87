<script setup lang="ts">
/** Adds an IP address or range to the flash sale blocklist. */
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { useConfirmSubmit } from '../forms/use-confirm-submit';
import { staffRequest } from '../session/session';
import { findWideRange } from './wide-range';

const { initialAddress = '' } = defineProps<{ initialAddress?: string }>();
const { t, n } = useI18n();
const confirmSubmit = useConfirmSubmit();
const draft = reactive({ address: initialAddress, note: '' });

function wideRangeWarning(): string | undefined {
  const range = findWideRange(draft.address);
  if (!range) return undefined;
  const count = range.kind === 'ipv4' ? n(range.addressCount) : '';
  return t(`blocklist.wide.${range.kind}`, { range: draft.address.trim(), count });
}

async function save(headers: IdempotencyHeaders): Promise<void> {
  await confirmSubmit([wideRangeWarning()], { confirmLabel: t('blocklist.blockAnyway') });
  await staffRequest('activity/blocklist', { body: draft, headers });
}
</script>

<template>
  <FormDialog :title="t('blocklist.add')" :submit="save" :draft>
    <TextField
      v-model="draft.address"
      field="address"
      :label="t('blocklist.address')"
      :hint="t('blocklist.addressHint')"
      required
    />
    <TextField v-model="draft.note" field="note" :label="t('blocklist.note')" maxlength="200" />
  </FormDialog>
</template>
