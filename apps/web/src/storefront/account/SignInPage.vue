<script setup lang="ts">
import type { CaptchaAnswer } from '@huojia/contracts';
import { reactive, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import CaptchaField from '../forms/CaptchaField.vue';
import FormField from '../forms/FormField.vue';
import ProblemNote from '../forms/ProblemNote.vue';
import { useAction } from '../forms/use-action';
import AccountSheet from './AccountSheet.vue';
import { loadCaptcha, startSession } from './session';

const BAD_INPUT = 201;
const RATE_LIMITED = 429;

const { t } = useI18n();
const { busy, failure, failures, run } = useAction();
const credentials = reactive({ phone: '', password: '' });
const captcha = ref<CaptchaAnswer>({});

// Someone else at this address may keep failing, and a captcha gets past the wait that this causes.
const needsCaptcha = ref(false);
watch(failure, (latest) => (needsCaptcha.value ||= latest?.code === RATE_LIMITED));
</script>

<template>
  <AccountSheet page="signIn" :busy @send="run(() => startSession('login', { ...credentials, ...captcha }))">
    <FormField
      v-model="credentials.phone"
      :label="t('account.phone')"
      type="tel"
      autocomplete="username"
      required
    />
    <FormField
      v-model="credentials.password"
      :label="t('account.password')"
      type="password"
      autocomplete="current-password"
      required
    />
    <CaptchaField
      v-if="needsCaptcha"
      v-model="captcha"
      :load="loadCaptcha"
      :spent="failures"
      v-slot="{ failure: unloaded }"
    >
      <ProblemNote :failure="unloaded" />
    </CaptchaField>
    <ProblemNote :failure :text="failure?.code === BAD_INPUT ? t('account.wrong') : undefined" />
  </AccountSheet>
</template>
