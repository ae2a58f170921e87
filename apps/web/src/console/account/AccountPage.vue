<script setup lang="ts">
import type { StaffAccount } from '@huojia/contracts';
import { ElTag } from 'element-plus';
import { useI18n } from 'vue-i18n';
import { useLatest } from '../../api/use-latest';
import LoadState from '../feedback/LoadState.vue';
import type { Profile } from '../session/role';
import { staffCall } from '../session/session';
import PasswordForm from './PasswordForm.vue';

const { t } = useI18n();
const account = useLatest(
  () => null,
  async (_, signal) => {
    const {
      name,
      roles: [role = 'viewer'],
    } = await staffCall<Profile>('acl/index/info', { signal });
    // The built-in account is an admin's, and only the list of staff says which it is.
    const staff = role === 'admin' ? await staffCall<StaffAccount[]>('acl/staff', { signal }) : [];
    return { name, role, isBuiltIn: staff.some(({ username, isBuiltIn }) => isBuiltIn && username === name) };
  },
);
</script>

<template>
  <LoadState v-slot="{ data: { name, role, isBuiltIn } }" :of="account">
    <section class="card stack">
      <div>
        <div class="row">
          <h2>{{ name }}</h2>
          <ElTag type="info" disable-transitions>{{ t(`team.roles.${role}`) }}</ElTag>
        </div>
        <p class="note">{{ t(`team.rights.${role}`) }}</p>
      </div>
      <p v-if="isBuiltIn">{{ t('account.builtIn') }}</p>
      <PasswordForm v-else :username="name" />
    </section>
  </LoadState>
</template>

<style scoped>
section {
  max-width: 520px;
}
</style>
