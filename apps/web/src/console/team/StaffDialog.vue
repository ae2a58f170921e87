<script setup lang="ts">
/** Creates a staff account, or changes its role or password. */
import type { NewStaff, Role, StaffAccount } from '@huojia/contracts';
import { reactive } from 'vue';
import { useI18n } from 'vue-i18n';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import NewPasswordField from '../account/NewPasswordField.vue';
import FormDialog from '../dialogs/FormDialog.vue';
import FieldGroup from '../forms/FieldGroup.vue';
import TextField from '../forms/TextField.vue';
import { changedFields } from '../forms/changed-fields';
import { useConfirmSubmit } from '../forms/use-confirm-submit';
import { useStaleCheck } from '../forms/use-stale-check';
import { fetchRecord } from '../session/records';
import { isOwnAccount, staffRequest } from '../session/session';

const ROLES: Role[] = ['viewer', 'editor', 'admin'];

const { account } = defineProps<{ account?: StaffAccount }>();
const { t } = useI18n();
const checkStale = useStaleCheck();
const confirmSubmit = useConfirmSubmit();

const original: NewStaff = {
  username: account?.username ?? '',
  password: '',
  role: account?.role ?? 'viewer',
};
const draft = reactive({ ...original });

async function update({ id, username }: StaffAccount): Promise<void> {
  const body = changedFields(original, draft);
  // Skip an empty update, because any update signs the account out.
  if (Object.keys(body).length === 0) return;
  const isSteppingDown = isOwnAccount(username) && body.role !== undefined;
  await confirmSubmit([isSteppingDown && t('team.ownRole', { role: t(`team.roles.${draft.role}`) })]);
  const stored = await fetchRecord<StaffAccount>('acl/staff', id);
  await checkStale(
    {
      original: { role: original.role },
      edited: { role: draft.role },
      current: stored && { role: stored.role },
    },
    ({ role }) => ({ role: [t('team.role'), t(`team.roles.${role}`)] }),
  );
  await staffRequest(`acl/staff/${id}`, { method: 'PUT', body });
}

const save = (headers: IdempotencyHeaders): Promise<unknown> =>
  account ? update(account) : staffRequest('acl/staff', { body: draft, headers });
</script>

<template>
  <FormDialog :title="account?.username ?? t('team.createAccount')" :submit="save" :draft>
    <TextField
      v-if="!account"
      v-model="draft.username"
      field="username"
      :label="t('signIn.username')"
      autocomplete="off"
      autocapitalize="none"
      required
    />
    <NewPasswordField
      v-model="draft.password"
      field="password"
      :label="t(account ? 'team.resetPassword' : 'signIn.password')"
      :required="!account"
    />
    <FieldGroup :label="t('team.role')" field="role">
      <label v-for="role in ROLES" :key="role" class="option">
        <input v-model="draft.role" type="radio" name="role" :value="role" />
        <span
          >{{ t(`team.roles.${role}`) }} <span class="note">{{ t(`team.permissions.${role}`) }}</span></span
        >
      </label>
    </FieldGroup>
    <p v-if="account" class="note">{{ t('team.editNote') }}</p>
  </FormDialog>
</template>
