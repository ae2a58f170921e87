<script setup lang="ts">
import type { CaptchaAnswer } from '@huojia/contracts';
import { reactive, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import CaptchaField from '../forms/CaptchaField.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';
import FormField from '../forms/FormField.vue';
import AccountForm from './AccountForm.vue';
import { MAX_NAME_LENGTH, MIN_PASSWORD_LENGTH } from './account-limits';
import { loadCaptcha, startSession } from './session';

const { t } = useI18n();
const { busy, error, errorCount, run } = useMutation();
const account = reactive({ phone: '', password: '', nickName: '' });
const captcha = ref<CaptchaAnswer>({});

const register = (): Promise<void> => startSession('register', { ...account, ...captcha.value });
</script>

<template>
  <AccountForm page="register" :busy @submit="run(register)">
    <FormField
      v-model="account.phone"
      field="phone"
      :error
      :label="t('account.phone')"
      :hint="t('account.phoneHint')"
      type="tel"
      autocomplete="username"
      required
    />
    <FormField
      v-model="account.password"
      field="password"
      :error
      :label="t('account.password')"
      :hint="t('account.passwordHint', { count: MIN_PASSWORD_LENGTH })"
      type="password"
      autocomplete="new-password"
      :minlength="MIN_PASSWORD_LENGTH"
      required
    />
    <FormField
      v-model="account.nickName"
      field="nickName"
      :error
      :label="t('account.nickName')"
      :hint="t('account.nickNameHint')"
      autocomplete="nickname"
      :maxlength="MAX_NAME_LENGTH"
    />
    <CaptchaField
      v-model="captcha"
      :load="loadCaptcha"
      :failed-attempts="errorCount"
      v-slot="{ error: loadError }"
    >
      <ErrorMessage :error="loadError" />
    </CaptchaField>
    <ErrorMessage :error :fields-shown="Object.keys(account)" />
  </AccountForm>
</template>
