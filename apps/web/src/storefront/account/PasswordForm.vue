<script setup lang="ts">
import { reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import ErrorMessage from '../forms/ErrorMessage.vue';
import FormField from '../forms/FormField.vue';
import { MIN_PASSWORD_LENGTH } from './account-limits';
import { changePassword } from './session';

const EMPTY = { oldPassword: '', newPassword: '' };

const { t } = useI18n();
const { busy, error, run } = useMutation();
const passwords = reactive({ ...EMPTY });
const isSaved = ref(false);

async function save(): Promise<void> {
  await changePassword(passwords);
  Object.assign(passwords, EMPTY);
  isSaved.value = true;
}
</script>

<template>
  <form class="surface stack" @submit.prevent="run(save)" @input="isSaved = false">
    <FormField
      v-model="passwords.oldPassword"
      field="oldPassword"
      :error
      :label="t('account.oldPassword')"
      type="password"
      autocomplete="current-password"
      required
    />
    <FormField
      v-model="passwords.newPassword"
      field="newPassword"
      :error
      :label="t('account.newPassword')"
      :hint="t('account.passwordHint', { count: MIN_PASSWORD_LENGTH })"
      type="password"
      autocomplete="new-password"
      :minlength="MIN_PASSWORD_LENGTH"
      required
    />
    <ErrorMessage :error :fields-shown="Object.keys(passwords)" />
    <button class="button primary" :aria-disabled="busy">{{ t('account.changePassword') }}</button>
    <p role="status" :class="{ 'sr-only': !isSaved }">{{ isSaved ? t('account.passwordChanged') : '' }}</p>
  </form>
</template>
