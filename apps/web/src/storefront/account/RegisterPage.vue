<script setup lang="ts">
import type { CaptchaAnswer } from '@huojia/contracts';
import { computed, reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import CaptchaField from '../forms/CaptchaField.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';
import FormField from '../forms/FormField.vue';
import AccountForm from './AccountForm.vue';
import { loadCaptcha, startSession } from './session';

const MIN_PASSWORD_LENGTH = 8;
/**
 * These errors share one code and the server's messages are English only, so they are recognised by their prefix and
 * translated.
 */
const KNOWN_ERRORS: [prefix: string, messageKey: string][] = [
  ['phone: already', 'account.phoneTaken'],
  ['phone:', 'account.badPhone'],
  ['nickName: is shown', 'account.phoneInName'],
];

const { t } = useI18n();
const { busy, error, errorCount, run } = useMutation();
const account = reactive({ phone: '', password: '', nickName: '' });
const captcha = ref<CaptchaAnswer>({});

const register = (): Promise<void> => startSession('register', { ...account, ...captcha.value });

const errorMessage = computed((): string | undefined => {
  const known = KNOWN_ERRORS.find(([prefix]) => error.value?.message.startsWith(prefix));
  return known && t(known[1]);
});
</script>

<template>
  <AccountForm page="register" :busy @submit="run(register)">
    <FormField
      v-model="account.phone"
      :label="t('account.phone')"
      :hint="t('account.phoneHint')"
      type="tel"
      autocomplete="username"
      required
    />
    <FormField
      v-model="account.password"
      :label="t('account.password')"
      :hint="t('account.passwordHint', { count: MIN_PASSWORD_LENGTH })"
      type="password"
      autocomplete="new-password"
      :minlength="MIN_PASSWORD_LENGTH"
      required
    />
    <FormField
      v-model="account.nickName"
      :label="t('account.nickName')"
      :hint="t('account.nickNameHint')"
      autocomplete="nickname"
      maxlength="30"
    />
    <CaptchaField
      v-model="captcha"
      :load="loadCaptcha"
      :failed-attempts="errorCount"
      v-slot="{ error: loadError }"
    >
      <ErrorMessage :error="loadError" />
    </CaptchaField>
    <ErrorMessage :error :text="errorMessage" />
  </AccountForm>
</template>
