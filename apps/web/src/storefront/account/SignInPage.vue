<script setup lang="ts">
import type { CaptchaAnswer } from '@huojia/contracts';
import { reactive, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useMutation } from '../../api/use-mutation';
import CaptchaField from '../forms/CaptchaField.vue';
import ErrorMessage from '../forms/ErrorMessage.vue';
import FormField from '../forms/FormField.vue';
import AccountForm from './AccountForm.vue';
import { loadCaptcha, startSession } from './session';

const RATE_LIMITED = 429;

const { t } = useI18n();
const { busy, error, errorCount, run } = useMutation();
const credentials = reactive({ phone: '', password: '' });
const captcha = ref<CaptchaAnswer>({});

// Someone else on the same IP address may have triggered the rate limit. Solving a captcha bypasses it.
const needsCaptcha = ref(false);
watch(error, (latest) => {
  if (latest?.code === RATE_LIMITED) needsCaptcha.value = true;
});
</script>

<template>
  <AccountForm page="signIn" :busy @submit="run(() => startSession('login', { ...credentials, ...captcha }))">
    <FormField
      v-model="credentials.phone"
      field="phone"
      :error
      :label="t('account.phone')"
      type="tel"
      autocomplete="username"
      required
    />
    <FormField
      v-model="credentials.password"
      field="password"
      :error
      :label="t('account.password')"
      type="password"
      autocomplete="current-password"
      required
    />
    <CaptchaField
      v-if="needsCaptcha"
      v-model="captcha"
      :load="loadCaptcha"
      :failed-attempts="errorCount"
      v-slot="{ error: loadError }"
    >
      <ErrorMessage :error="loadError" />
    </CaptchaField>
    <ErrorMessage :error :fields-shown="Object.keys(credentials)" />
  </AccountForm>
</template>
