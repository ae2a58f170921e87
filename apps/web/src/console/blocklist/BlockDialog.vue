<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import FormDialog from '../forms/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { staffCall } from '../session/session';

const { t } = useI18n();
const address = ref('');
const note = ref('');

const save = (): Promise<unknown> =>
  staffCall('activity/blocklist', { body: { address: address.value, note: note.value } });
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
