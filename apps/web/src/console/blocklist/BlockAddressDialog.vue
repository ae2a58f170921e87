<script setup lang="ts">
/** Adds an IP address or range to the flash sale blocklist. */
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { staffRequest } from '../session/session';

const { t } = useI18n();
const address = ref('');
const note = ref('');

const save = (): Promise<unknown> =>
  staffRequest('activity/blocklist', { body: { address: address.value, note: note.value } });
</script>

<template>
  <FormDialog :title="t('blocklist.add')" :submit="save">
    <TextField
      v-model="address"
      :label="t('blocklist.address')"
      :hint="t('blocklist.addressHint')"
      required
    />
    <TextField v-model="note" :label="t('blocklist.note')" maxlength="200" />
  </FormDialog>
</template>
