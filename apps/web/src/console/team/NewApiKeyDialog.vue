<script setup lang="ts">
import type { Scope } from '@huojia/contracts';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import TextField from '../forms/TextField.vue';
import { staffRequest } from '../session/session';

const SCOPES: Scope[] = ['catalogue', 'search', 'sales', 'payments', 'read-only'];

const emit = defineEmits<{ created: [secret: string] }>();
const { t } = useI18n();
const draft = reactive<{ name: string; scopes: Scope[] }>({ name: '', scopes: ['catalogue'] });

async function create(headers: IdempotencyHeaders): Promise<void> {
  emit('created', (await staffRequest<{ key: string }>('product/apiKeys', { body: draft, headers })).key);
}
</script>

<template>
  <FormDialog :title="t('team.createKey')" :submit="create" :draft>
    <TextField
      v-model="draft.name"
      field="name"
      :label="t('forms.name')"
      :hint="t('team.keyNameHelp')"
      required
    />
    <FieldGroup :label="t('team.keyScopes')" field="scopes">
      <label v-for="scope in SCOPES" :key="scope" class="option">
        <input v-model="draft.scopes" type="checkbox" :value="scope" :required="draft.scopes.length === 0" />
        <span
          >{{ t(`team.scopes.${scope}`) }}
          <span class="note">{{ t(`team.scopePermissions.${scope}`) }}</span></span
        >
      </label>
    </FieldGroup>
  </FormDialog>
</template>
