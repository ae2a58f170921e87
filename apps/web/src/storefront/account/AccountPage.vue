<script setup lang="ts">
/** Lets the signed-in shopper change their display name and their password. */
import { useI18n } from 'vue-i18n';
import { useAsyncData } from '../../api/use-async-data';
import EmptyState from '../feedback/EmptyState.vue';
import ServiceUnavailable from '../feedback/ServiceUnavailable.vue';
import { usePageTitle } from '../navigation/use-page-title';
import NameForm from './NameForm.vue';
import PasswordForm from './PasswordForm.vue';
import { loadProfile, shopper } from './session';
import { useAccountLink } from './use-account-link';

const { t } = useI18n();
const accountLink = useAccountLink();
usePageTitle(() => t('account.settings'));

// It follows the id, because a new password replaces the token.
const {
  data: profile,
  error,
  loading,
  reload,
} = useAsyncData(
  () => shopper.value?.id,
  async (id, signal) => (id === undefined ? undefined : loadProfile(signal)),
);
</script>

<template>
  <div class="account stack" :aria-busy="loading">
    <h1>{{ t('account.settings') }}</h1>
    <EmptyState
      v-if="!shopper"
      icon="person"
      :title="t('account.settingsSignIn')"
      :hint="t('account.settingsSignInHint')"
    >
      <RouterLink class="button primary" :to="accountLink('signIn')">{{ t('account.signIn') }}</RouterLink>
    </EmptyState>
    <ServiceUnavailable v-else-if="error" :retrying="loading" @retry="reload" />
    <div v-else-if="!profile || loading" class="skeleton">
      <span class="sr-only">{{ t('layout.loading') }}</span>
    </div>
    <template v-else-if="profile.isEditable">
      <NameForm :initial-name="profile.nickName" />
      <PasswordForm />
    </template>
    <EmptyState
      v-else
      icon="person"
      :title="t('account.managedElsewhere')"
      :hint="t('account.managedElsewhereHint')"
    />
  </div>
</template>

<style scoped>
.account {
  max-width: 440px;
  margin-inline: auto;
}

h1 {
  font-size: 24px;
}

form {
  padding: 20px calc(2 * var(--gap));
}

.skeleton {
  height: 320px;
}
</style>
