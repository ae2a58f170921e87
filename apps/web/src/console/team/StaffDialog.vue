<script setup lang="ts">
/** Creates a staff account, or changes its role or password. */
import type { NewStaff, Role, StaffAccount } from '@huojia/contracts';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import NewPasswordField from '../account/NewPasswordField.vue';
import FormDialog from '../dialogs/FormDialog.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import { staffRequest } from '../session/session';

const ROLES: Role[] = ['viewer', 'editor', 'admin'];

const { account } = defineProps<{ account?: StaffAccount }>();
const { t } = useI18n();

const original: NewStaff = {
  username: account?.username ?? '',
  password: '',
  role: account?.role ?? 'viewer',
};
const draft = reactive({ ...original });

async function save(): Promise<void> {
  const body = changedFields(original, draft);
  if (!account) await staffRequest('acl/staff', { body: draft });
  // Skip an empty update, because any update signs the account out.
  else if (Object.keys(body).length > 0)
    await staffRequest(`acl/staff/${account.id}`, { method: 'PUT', body });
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
          >{{ t(`team.roles.${role}`) }} <span class="note">{{ t(`team.permissions.${role}`) }}</span></span
        >
      </label>
    </fieldset>
    <p v-if="account" class="note">{{ t('team.editNote') }}</p>
  </FormDialog>
</template>
