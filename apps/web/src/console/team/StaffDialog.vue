<script setup lang="ts">
import type { NewStaff, Role, StaffAccount } from '@huojia/contracts';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import NewPasswordField from '../account/NewPasswordField.vue';
import { changedFields } from '../forms/changed-fields';
import FormDialog from '../forms/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { staffCall } from '../session/session';

const ROLES: Role[] = ['viewer', 'editor', 'admin'];

const { account } = defineProps<{ account?: StaffAccount }>();
const { t } = useI18n();

const stored: NewStaff = { username: account?.username ?? '', password: '', role: account?.role ?? 'viewer' };
const draft = reactive({ ...stored });

async function save(): Promise<void> {
  const body = changedFields(stored, draft);
  if (!account) await staffCall('acl/staff', { body: draft });
  // Even an empty change would sign the colleague out.
  else if (Object.keys(body).length > 0) await staffCall(`acl/staff/${account.id}`, { method: 'PUT', body });
}
</script>

<template>
  <FormDialog :title="account?.username ?? t('team.createAccount')" :submit="save">
    <TextField
      v-if="!account"
      v-model="draft.username"
      :label="t('signIn.username')"
      autocomplete="off"
      autocapitalize="none"
      required
    />
    <NewPasswordField
      v-model="draft.password"
      :label="t(account ? 'team.resetPassword' : 'signIn.password')"
      :required="!account"
    />
    <fieldset>
      <legend>{{ t('team.role') }}</legend>
      <label v-for="role in ROLES" :key="role" class="option">
        <input v-model="draft.role" type="radio" name="role" :value="role" />
        <span
          >{{ t(`team.roles.${role}`) }} <span class="note">{{ t(`team.rights.${role}`) }}</span></span
        >
      </label>
    </fieldset>
    <p v-if="account" class="note">{{ t('team.editNote') }}</p>
  </FormDialog>
</template>
