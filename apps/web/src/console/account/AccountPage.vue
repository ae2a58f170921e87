<script setup lang="ts">
/** Shows the signed-in staff member's role, and lets them change their password. */
import type { StaffAccount } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import AsyncContent from '../feedback/AsyncContent.vue';
import type { Profile } from '../session/role';
import { staffRequest } from '../session/session';
import PasswordForm from './PasswordForm.vue';

const { t } = useI18n();
const account = useAsyncData(async (signal) => {
  const {
    name,
    roles: [role = 'viewer'],
  } = await staffRequest<Profile>('acl/index/info', { signal });
  // The built-in account is always an admin, and only the staff list says which account it is.
  const staff = role === 'admin' ? await staffRequest<StaffAccount[]>('acl/staff', { signal }) : [];
  return { name, role, isBuiltIn: staff.some(({ username, isBuiltIn }) => isBuiltIn && username === name) };
});
</script>

<template>
  <AsyncContent v-slot="{ data: { name, role, isBuiltIn } }" :source="account">
    <section class="card stack">
      <div>
        <div class="row">
          <h2>{{ name }}</h2>
          <ElTag type="info" disable-transitions>{{ t(`team.roles.${role}`) }}</ElTag>
        </div>
        <p class="note">{{ t(`team.permissions.${role}`) }}</p>
      </div>
      <p v-if="isBuiltIn">{{ t('account.builtIn') }}</p>
      <PasswordForm v-else :username="name" />
    </section>
  </AsyncContent>
</template>

<style scoped>
section {
  max-width: 520px;
}
</style>
