<script setup lang="ts">
/** Staff accounts and API keys, for admins only. */
import { useI18n } from 'vue-i18n';
import { isAdmin, role } from '../session/role';
import ApiKeyList from './ApiKeyList.vue';
import StaffList from './StaffList.vue';

const { t } = useI18n();
</script>

<template>
  <template v-if="isAdmin">
    <StaffList />
    <ApiKeyList />
  </template>
  <p v-else class="card empty-state">{{ t(role ? 'team.adminsOnly' : 'feedback.loading') }}</p>
</template>
