<script setup lang="ts">
/** Webhooks and their delivery logs, for admins only. */
import { useI18n } from 'vue-i18n';
import { isAdmin, role } from '../session/role';
import WebhookList from './WebhookList.vue';

const { t } = useI18n();
</script>

<template>
  <WebhookList v-if="isAdmin" />
  <p v-else class="card empty-state">{{ t(role ? 'webhooks.adminsOnly' : 'feedback.loading') }}</p>
</template>
