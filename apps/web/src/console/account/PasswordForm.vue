<script setup lang="ts">
import { ElButton, ElMessage } from 'element-plus';
import { reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import ErrorAlert from '../feedback/ErrorAlert.vue';
import TextField from '../forms/TextField.vue';
import { useFormSubmit } from '../forms/use-form-submit';
import { clearSession, staffRequest } from '../session/session';
import NewPasswordField from './NewPasswordField.vue';

defineProps<{ username: string }>();
const { t } = useI18n();
const { busy, errorMessage, showError, trySubmit } = useFormSubmit();
const draft = reactive({ oldPassword: '', newPassword: '' });
const confirmation = ref('');

async function changePassword(): Promise<void> {
  if (confirmation.value !== draft.newPassword) showError(t('account.mismatch'), 'confirmation');
  else if (await trySubmit(() => staffRequest('acl/index/password', { body: draft }))) {
    ElMessage.success(t('account.changed'));
    clearSession();
  }
}
</script>

<template>
  <form class="stack" @submit.prevent="changePassword">
    <!-- This hidden field tells a password manager whose password is being changed. -->
    <input :value="username" autocomplete="username" hidden />
    <TextField
      v-model="draft.oldPassword"
      field="oldPassword"
      :label="t('account.oldPassword')"
      type="password"
      autocomplete="current-password"
      required
    />
    <NewPasswordField
      v-model="draft.newPassword"
      field="newPassword"
      :label="t('account.newPassword')"
      required
    />
    <TextField
      v-model="confirmation"
      field="confirmation"
      :label="t('account.repeat')"
      type="password"
      autocomplete="new-password"
      required
    />
    <ErrorAlert :message="errorMessage" />
    <div class="row">
      <ElButton type="primary" native-type="submit" :loading="busy">{{ t('account.change') }}</ElButton>
      <span class="note">{{ t('account.signsOutEverywhere') }}</span>
    </div>
  </form>
</template>
